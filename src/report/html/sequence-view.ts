import { counted, formatCount } from '../../system/counting.js';
import { filesOf } from '../evidence-paths.js';
import { type Content, type Markup, markup } from '../markup.js';
import { type Attempt, attemptsOf, type ProgramOutput, type SequenceResult } from '../result.js';
import { verdictOf } from '../verdict.js';
import { causeOf, clip, formatDuration, oneLine } from '../wording.js';
import { type Attachments, urlOf } from './attachments.js';
import { failureView } from './failure-view.js';
import { verdictIcon } from './icon.js';
import { replayView } from './replay-view.js';
import { screenView, zoomable } from './screen.js';
import { acceptView, snapshotsView } from './snapshot-view.js';
import { stepsView } from './steps-view.js';

const LONGEST_HINT = 200;
const LONGEST_SEARCH_TEXT = 8192;
const LONGEST_LOG = 262_144;

/**
 * A `deferred` body stands in `noscript`. A browser that runs scripts skips that as plain text, which is what lets a
 * report of thousands open at once; the page's script unfolds it when it is needed.
 */
export type Fold = 'open' | 'closed' | 'deferred';

export function sequenceView(sequence: SequenceResult, attachments: Attachments, fold: Fold): Markup {
  const { id, name, file, tags = [], durationMs } = sequence;
  const verdict = verdictOf(sequence);
  const hint = hintOf(sequence);
  const body = bodyView(sequence, attachments);
  const link = markup`<a class="link" href="#sequence:${urlOf(id)}" title="A link to this sequence">#${id}</a>`;
  const labels = [
    sequence.flaky && markup`<span class="tag flaky">flaky</span>`,
    tags.map((tag) => markup`<span class="tag">${tag}</span>`),
    markup`<span class="file">${file}</span>`,
  ];
  return markup`<details class="sequence ${verdict}" id="sequence:${urlOf(id)}" data-id="${id}" data-verdict="${verdict}"
data-text="${searchTextOf(sequence, attachments)}"${fold === 'open' && ' open'}>
<summary>${verdictIcon(verdict)}<span class="title"><h2>${name}</h2>${labels}${link}</span>
<span class="time">${formatDuration(durationMs)}</span>${hint && markup`<span class="hint">${hint}</span>`}</summary>
${fold === 'deferred' ? markup`<noscript>${body}</noscript>` : body}
</details>\n`;
}

/** What went wrong comes first, and for a flaky sequence that is an earlier attempt. */
function bodyView(sequence: SequenceResult, attachments: Attachments): Markup {
  const { description, flaky } = sequence;
  const attempts = attemptsOf(sequence);
  const note = description && markup`<p class="note">${description}</p>`;
  if (attempts.length === 1)
    return markup`<div class="body">${note}${attemptView(sequence, sequence, attachments)}</div>`;

  const numbered = [...attempts.entries()];
  const views = (flaky ? numbered : numbered.reverse()).map(([index, attempt], place) => {
    const facts = [attempt.error?.code, formatDuration(attempt.durationMs)].filter(Boolean);
    return markup`<details class="attempt"${(place === 0 || attempt === sequence) && ' open'}>
<summary>${verdictIcon(verdictOf({ status: attempt.status }))}Attempt ${index + 1} of ${attempts.length}
<small>${facts.join(' · ')}</small></summary>
<div class="body">${attemptView(attempt, sequence, attachments)}</div></details>`;
  });
  return markup`<div class="body">${note}${views}</div>`;
}

function hintOf(sequence: SequenceResult): string | undefined {
  const { flaky, error } = sequence;
  if (flaky) return `Passed on attempt ${attemptsOf(sequence).length}`;
  return error && clip(oneLine(causeOf(error)), LONGEST_HINT);
}

function searchTextOf(sequence: SequenceResult, attachments: Attachments): string {
  const { id, name, description, file, tags = [], steps, blocks, rules } = sequence;
  const errors = attemptsOf(sequence).flatMap(({ error }) =>
    error ? [error.code, clip(error.message, LONGEST_HINT)] : [],
  );
  const names = new Set([...steps, ...blocks, ...rules].map((place) => place.name));
  const trees = [...filesOf(sequence).keys()].flatMap((each) => attachments.tree(each) ?? []);
  const controls = new Set(trees.map(({ text }) => text));
  return clip(
    [name, `#${id}`, file, ...tags, ...errors, description, ...names, ...controls].join('\n'),
    LONGEST_SEARCH_TEXT,
  );
}

function attemptView(attempt: Attempt, sequence: SequenceResult, attachments: Attachments): Content {
  const { error, rules, outputs = [], warnings = [], screenshotsOff } = attempt;
  const changes = [
    snapshotsView(attempt, attachments),
    attempt === sequence && acceptView(sequence, attachments),
  ];
  return [
    error ? failureView(error, attachments, changes) : changes,
    warnings.map((warning) => markup`<p class="notice flaky">${warning}</p>`),
    rules.map(
      (rule) =>
        rule.error &&
        markup`<h3>Last failure of the rule ${rule.name}</h3>${failureView(rule.error, attachments)}`,
    ),
    markup`<div class="columns"><div>${stepsView(attempt)}${rulesView(attempt)}${logView(attempt)}</div>${replayView(attempt, sequence.file, attachments)}</div>`,
    screenshotsView(attempt, attachments),
    outputs.map((output) => outputView(output, attachments)),
    screenshotsOff &&
      markup`<p class="note">No pictures were kept: this sequence has <code>screenshots: off</code>, the default when it has secrets.</p>`,
  ];
}

function rulesView({ rules, cycles }: Attempt): Content {
  const rows = rules.map(
    ({ name, evaluations, fired, failed = 0 }) =>
      markup`<tr><td>${name}</td>${[evaluations, fired, failed].map((count) => markup`<td>${formatCount(count)}</td>`)}</tr>`,
  );
  return (
    rows.length > 0 &&
    markup`<section class="rules"><h3>Rules ${cycles !== undefined && markup`<small>${counted(cycles, 'cycle')}</small>`}</h3>
<table><thead><tr><th>Rule</th><th>Evaluations</th><th>Fired</th><th>Failed</th></tr></thead><tbody>${rows}</tbody></table></section>`
  );
}

function screenshotsView(
  { screenshots = [], screenshotsOmitted }: Attempt,
  attachments: Attachments,
): Content {
  if (screenshots.length === 0) return undefined;
  const figures = screenshots.map(
    ({ name, image }) =>
      markup`<figure>${zoomable(screenView(attachments.image(image, name)), name)}<figcaption>${name}</figcaption></figure>`,
  );
  return markup`<section><h3>Screenshots ${omission(screenshotsOmitted, 'more not kept')}</h3><div class="gallery">${figures}</div></section>`;
}

function logView({ logs, logsOmitted }: Attempt): Content {
  if (logs.length === 0) return undefined;
  const text = clip(logs.join('\n'), LONGEST_LOG);
  return markup`<section><h3>Log ${omission(logsOmitted, 'lines in the middle are only in events.jsonl')}</h3><pre tabindex="0">\n${text}</pre></section>`;
}

function outputView({ name, file, line, log }: ProgramOutput, attachments: Attachments): Markup {
  const text = attachments.output(log);
  return markup`<section><h3>Output <small>${clip(name, LONGEST_HINT)} · ${file === undefined ? 'line ' : `${file}:`}${line} · ${text === undefined ? markup`<a href="${urlOf(log)}">${log}</a>` : log}</small></h3>${text && markup`<pre tabindex="0">\n${text}</pre>`}</section>`;
}

function omission(count: number | undefined, words: string): Content {
  return count ? markup`<small>${formatCount(count)} ${words}</small>` : undefined;
}
