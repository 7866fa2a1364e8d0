import { VERSION } from '../../system/version.js';
import { counted, formatCount } from '../../system/counting.js';
import { type Markup, markup } from '../markup.js';
import type { RunResult, SequenceResult } from '../result.js';
import { countVerdicts, failuresFirst, verdictOf } from '../verdict.js';
import { describeMissingShards, describeTotals, formatDuration } from '../wording.js';
import { Attachments, type Find } from './attachments.js';
import { framed } from './frame.js';
import { verdictIcon } from './icon.js';
import { type Fold, sequenceView } from './sequence-view.js';

const OPEN_FAILURES = 3;
const READY_SEQUENCES = 30;

/** One page that needs no network. It can be read without its script, which adds filters and the film strip. */
export function renderPage(result: RunResult, find: Find, folder?: string): string {
  const sequences = failuresFirst(result.sequences);
  const attachments = new Attachments(sequences, find, folder);
  const views = sequences.map((sequence, index) =>
    sequenceView(sequence, attachments, foldOf(sequences, index)),
  );
  const missing = describeMissingShards(result);
  const { linked } = attachments;
  return framed(
    describeTotals(result),
    markup`${header(result)}
${toolbar(result)}
<main>
${missing && markup`<p class="notice failed">${missing}</p>`}
${linked > 0 && markup`<p class="notice">To keep this page quick, ${counted(linked, 'file')} of evidence did not go inside it. Keep the page in its results folder to see everything.</p>`}
${views}<p id="no-match" class="note" hidden>No sequence matches the filter.</p>
</main>
<footer><span><kbd>/</kbd> filter <kbd>j k</kbd> next, previous <kbd>Enter</kbd> open <kbd>← →</kbd> film strip</span><span>Sightloop ${VERSION}</span></footer>`,
  );
}

function foldOf(sequences: readonly SequenceResult[], index: number): Fold {
  if (sequences.length === 1 || (index < OPEN_FAILURES && sequences[index]?.status === 'Failed'))
    return 'open';
  return index < READY_SEQUENCES ? 'closed' : 'deferred';
}

function header(result: RunResult): Markup {
  const { sequences, durationMs, shard } = result;
  const started = sequences.map(({ startedAt }) => startedAt).sort()[0];
  const facts = [
    counted(sequences.length, 'sequence'),
    formatDuration(durationMs),
    shard && `shard ${shard.index}/${shard.total}`,
    started && `${started.slice(0, 16).replace('T', ' ')} UTC`,
  ];
  const shares = countVerdicts(sequences).map(
    ([verdict, count]) => markup`<span class="${verdict}" style="flex-grow:${count}"></span>`,
  );
  return markup`<header>
<div class="top"><span class="brand">Sightloop report</span><button type="button" id="theme">Light / dark</button></div>
<div class="headline"><h1>${verdictIcon(verdictOf(result))}${describeTotals(result)}</h1><p>${facts.filter(Boolean).join(' · ')}</p></div>
<div class="shares">${shares}</div>
</header>`;
}

function toolbar({ sequences }: RunResult): Markup {
  const buttons = countVerdicts(sequences).map(
    ([verdict, count]) =>
      markup`<button type="button" value="${verdict}" aria-pressed="false">${verdict.charAt(0).toUpperCase()}${verdict.slice(1)} <b class="${verdict}">${formatCount(count)}</b></button>`,
  );
  return markup`<nav aria-label="Filters">
<div id="verdicts" role="group" aria-label="Status"><button type="button" value="" aria-pressed="true">All <b>${formatCount(sequences.length)}</b></button>${buttons}</div>
<output id="shown"></output>
<input type="search" id="search" placeholder="Filter by name, file, tag, step, error or control" aria-label="Filter by text" autocomplete="off">
</nav>`;
}
