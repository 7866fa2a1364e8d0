import { shellWord } from '../../system/escape.js';
import { centreOf, wholeOf } from '../../vision/geometry.js';
import { type Content, type Markup, markup } from '../markup.js';
import type { Attempt, SequenceResult, SnapshotResult } from '../result.js';
import { acceptFlags, describeSize, describeSnapshot } from '../wording.js';
import type { Attachments } from './attachments.js';
import { outline, screenView, tabs, zoomable } from './screen.js';

export function snapshotsView({ snapshots = [] }: Attempt, attachments: Attachments): Content {
  return snapshots.map(
    (snapshot) => markup`<section class="snapshot">
<h3>Snapshot ${snapshot.name} <small>${describeSnapshot(snapshot)} · ${snapshot.baselineFile}</small></h3>
${pictures(snapshot, attachments)}</section>`,
  );
}

export function acceptView(sequence: SequenceResult, { folder }: Attachments): Content {
  const flags = acceptFlags([sequence]);
  if (!flags || folder === undefined) return undefined;
  const rest = [...flags, '--only', shellWord(sequence.id)].join(' ');
  return markup`<p class="accept">If the change is meant, accept it: <code>sightloop accept <span class="own-folder">${shellWord(folder)}</span> ${rest}</code>
<small>Run it in your project, with these results in that folder.</small></p>`;
}

function pictures(snapshot: SnapshotResult, attachments: Attachments): Content {
  const { name, baseline, actual, difference, size, baselineSize = size, differenceBox } = snapshot;
  if (actual === undefined) return undefined;
  const widest = Math.max(size.width, baselineSize.width);
  const figure = (title: string, file: string | undefined, own = size, marks?: Content): Content => {
    const caption = `${title} · ${describeSize(own)}`;
    const view =
      file && zoomable(screenView(attachments.image(file, title), own, marks), `${name}: ${caption}`);
    // Pictures of different sizes are shrunk alike, so that the difference in size shows.
    return (
      view &&
      markup`<figure><figcaption>${caption}</figcaption><div style="width:min(${own.width + 2}px,${((100 * own.width) / widest).toFixed(2)}%)">${view}</div></figure>`
    );
  };
  const sideBySide = markup`<div class="side-by-side" style="--widest:${widest + 2}px">${[
    figure('Baseline', baseline, baselineSize),
    figure('Actual', actual),
    figure('Difference', difference, size, differenceBox && outline(differenceBox, 'miss')),
  ]}</div>`;
  if (baseline === undefined) return sideBySide;
  const change = centreOf(differenceBox ?? wholeOf(size));
  const at = ((100 * change.x) / widest).toFixed(1);
  const slider: Markup = markup`<div class="wipe-frame"><div class="wipe" style="width:${widest}px;--at:${at}%" data-x="${change.x}" data-y="${change.y}">
<span>${attachments.image(actual, 'Actual')}</span><span>${attachments.image(baseline, 'Baseline')}</span>
<input type="range" min="0" max="100" step="any" value="${at}" aria-label="How much of the baseline to show"></div></div>
<p class="note">At full size: the baseline is left of the line, and the actual picture right of it.</p>`;
  return tabs([
    ['Side by side', sideBySide],
    ['Slider', slider],
  ]);
}
