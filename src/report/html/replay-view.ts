// What happened on the screen: the film strip and the video.
import { isDeepStrictEqual } from 'node:util';
import { counted, formatCount } from '../../system/counting.js';
import { centreOf } from '../../vision/geometry.js';
import { type Content, type Markup, markup } from '../markup.js';
import type { Attempt, ErrorResult, FilmFrame } from '../result.js';
import { describeIteration, formatDuration } from '../wording.js';
import type { Attachments } from './attachments.js';
import { FAILURE_SCREEN, failureScreen } from './failure-view.js';
import { outline, pointerPath, screenView, tabs } from './screen.js';
import { placeKey } from './step-tree.js';
import { treeView } from './tree-view.js';

export function replayView(attempt: Attempt, file: string, attachments: Attachments): Content {
  const { video, error } = attempt;
  const film = filmView(attempt, file, attachments);
  const failure =
    error?.atMs !== undefined &&
    markup` data-failed-at="${error.atMs}" data-failed-place="${placeOf(error, file)}"`;
  if (video === undefined)
    return (
      film && markup`<section class="replay"${failure}><h3>Screen before each input</h3>${film}</section>`
    );
  const player = markup`<figure class="video">${attachments.video(video)}
<figcaption><output>Click a step to go to it</output> · ${video}</figcaption></figure>`;
  const both =
    film &&
    tabs([
      ['Video', player],
      ['Screen before each input', film],
    ]);
  return markup`<section class="replay"${failure}>${both ?? markup`<h3>Video</h3>${player}`}</section>`;
}

/** The page's script copies the chosen frame to the stage. */
function filmView(attempt: Attempt, file: string, attachments: Attachments): Markup | undefined {
  const { film = [], error } = attempt;
  if (film.length === 0) return undefined;
  const failedAfter = error?.inputsBefore ?? Infinity;
  const firstCleanUp = film.findIndex(({ inputIndex }) => inputIndex >= failedAfter);
  const frames = film.map((frame, index) => {
    const next = (film[index - 1]?.inputIndex ?? -1) + 1;
    const thumbnail = inputFrame(frame, file, attachments);
    if (index !== firstCleanUp || !error) return [gap(frame.inputIndex - next), thumbnail];
    const failure = failureFrame(error, file, attachments);
    return [gap(failedAfter - next), failure, gap(frame.inputIndex - failedAfter), thumbnail];
  });
  return markup`<div class="film" role="group" aria-label="Film strip">
<button type="button" class="zoom stage" title="Enlarge" aria-label="Enlarge this frame"></button>
<div class="controls"><button type="button" data-move="-1" aria-label="Previous input">‹</button><output></output><button type="button" data-move="1" aria-label="Next input">›</button></div>
<div class="frames">${frames}${firstCleanUp < 0 && error && failureFrame(error, file, attachments)}</div>
${treeView('Controls that had been read', [...film.map(({ tree }) => tree), error?.tree], attachments)}
</div>`;
}

function inputFrame(frame: FilmFrame, file: string, attachments: Attachments): Markup {
  const { image, screen, target, points, inputIndex, name, line } = frame;
  const number = formatCount(inputIndex + 1);
  const caption = `${number}. ${name} · ${frame.file ?? file}:${line}${when(frame)}`;
  // A dot would hide a small target, and say nothing that its outline does not.
  const isCentred = target !== undefined && isDeepStrictEqual(points, [centreOf(target)]);
  const view = screenView(attachments.image(image, `The screen before input ${number}`), screen, [
    target && outline(target, 'target'),
    !isCentred && pointerPath(points),
  ]);
  return markup`<button type="button" class="frame" data-place="${placeKey(frame)}" data-at="${frame.atMs}" data-tree="${frame.tree}" title="${caption}">${view}<b>${number}</b></button>`;
}

function failureFrame(error: ErrorResult, file: string, attachments: Attachments): Content {
  const view = failureScreen(error, attachments);
  const caption = `${FAILURE_SCREEN} · ${error.file}:${error.line}${when(error)}`;
  return (
    view &&
    markup`<button type="button" class="frame failed" data-place="${placeOf(error, file)}" data-at="${error.atMs}" data-tree="${error.tree}" title="${caption}">${view}<b>Failed</b></button>`
  );
}

function placeOf(error: ErrorResult, file: string): string | undefined {
  return placeKey(error.file === file ? { path: error.path } : error);
}

function when({ atMs, iterationIndexes }: Pick<ErrorResult, 'atMs' | 'iterationIndexes'>): string {
  const facts = [describeIteration(iterationIndexes), atMs !== undefined && `at ${formatDuration(atMs)}`];
  return facts.map((fact) => (fact ? ` · ${fact}` : '')).join('');
}

function gap(inputs: number): Content {
  return inputs > 0 && markup`<span class="gap">${counted(inputs, 'input')} not pictured</span>`;
}
