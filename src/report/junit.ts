import { type Markup, markup } from './markup.js';
import {
  attemptsOf,
  type Attempt,
  type ResultPath,
  type RunResult,
  type SequenceResult,
  type Shard,
} from './result.js';
import { isMachineFault } from './verdict.js';
import { clip, describeError, describeMissingShards, oneLine } from './wording.js';

const LONGEST_ATTRIBUTE = 1000;

type Kind = 'passed' | 'failure' | 'error' | 'skipped';

/** The path by which a reader of the report can open a file of the results folder. */
type Locate = (file: ResultPath) => string;

interface Case {
  readonly kind: Kind;
  readonly xml: Markup;
}

/** One test case for each sequence. Retries use Maven Surefire's elements, and pictures Jenkins' attachments. */
export function renderJunit(result: RunResult, locate: Locate): string {
  const cases = [
    ...result.sequences.map((sequence) => sequenceCase(sequence, locate)),
    ...(result.missingShards ?? []).map((shard) => missingShardCase(result, shard)),
  ];
  const count = (kind: Kind): number => cases.filter((each) => each.kind === kind).length;
  const totals = markup`tests="${cases.length}" failures="${count('failure')}" errors="${count('error')}" skipped="${count('skipped')}" time="${seconds(result.durationMs)}"`;
  // The Ant schema, which some readers enforce, allows neither a fraction nor a zone.
  const started = result.sequences.map(({ startedAt }) => startedAt.slice(0, 19)).sort()[0];
  return markup`<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="Sightloop" ${totals}>
  <testsuite name="Sightloop" ${totals}${started && markup` timestamp="${started}"`}>
${cases.map(({ xml }) => xml)}  </testsuite>
</testsuites>
`.text;
}

function sequenceCase(sequence: SequenceResult, locate: Locate): Case {
  const { name, file, durationMs, flaky, earlierAttempts = [] } = sequence;
  const kind = kindOf(sequence);
  const retry = flaky ? 'flakyFailure' : 'rerunFailure';
  const output = [
    ...sequence.logs,
    ...attachmentsOf(sequence).map((each) => `[[ATTACHMENT|${locate(each)}]]`),
  ].join('\n');
  const children = [
    flaky && markup`<properties><property name="flaky" value="true"/></properties>`,
    kind === 'skipped' && markup`<skipped message="${sequence.status}"/>`,
    (kind === 'failure' || kind === 'error') &&
      markup`<${kind} ${faultAttributes(sequence)}>${detailOf(sequence, locate)}</${kind}>`,
    ...earlierAttempts.map(
      (attempt) =>
        markup`<${retry} ${faultAttributes(attempt)}><stackTrace>${detailOf(attempt, locate)}</stackTrace></${retry}>`,
    ),
    output !== '' && markup`<system-out>${output}</system-out>`,
  ];
  const xml = markup`    <testcase name="${oneLine(name)}" classname="${file}" file="${file}" time="${seconds(durationMs)}">
${children.map((child) => child && markup`      ${child}\n`)}    </testcase>\n`;
  return { kind, xml };
}

function missingShardCase(result: RunResult, shard: Shard): Case {
  const xml = markup`    <testcase name="Shard ${shard.index}/${shard.total}" classname="merge" time="0">
      <failure message="${describeMissingShards({ ...result, missingShards: [shard] })}"/>
    </testcase>\n`;
  return { kind: 'failure', xml };
}

/** In JUnit a failure is the program's fault and an error is the machine's. */
function kindOf({ status, error }: Attempt): Kind {
  if (status === 'Failed') return isMachineFault(error) ? 'error' : 'failure';
  return status === 'Succeeded' ? 'passed' : 'skipped';
}

function faultAttributes({ error, status }: Attempt): Markup {
  return markup`type="${error?.code ?? status}" message="${clip(oneLine(error?.message ?? ''), LONGEST_ATTRIBUTE)}"`;
}

function detailOf({ error }: Attempt, locate: Locate): string | undefined {
  return error && describeError(error, locate);
}

/** GitLab shows only the first. */
function attachmentsOf(sequence: SequenceResult): ResultPath[] {
  return attemptsOf(sequence)
    .flatMap(({ error, snapshots = [], video }) => [
      error?.screenshot,
      ...snapshots.map(({ difference }) => difference),
      video,
    ])
    .filter((file) => file !== undefined);
}

function seconds(ms: number): string {
  return (ms / 1000).toFixed(3);
}
