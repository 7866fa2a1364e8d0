import { isDeepStrictEqual } from 'node:util';
import { centreOf } from '../../vision/geometry.js';
import { counted, formatCount } from '../../system/counting.js';
import { type Content, type Markup, markup } from '../markup.js';
import type { Attempt, FilmFrame } from '../result.js';
import { formatDuration } from '../wording.js';
import type { Attachments } from './attachments.js';
import { outline, pointerPath, screenView } from './screen.js';

/** The page's script copies the chosen frame to the stage. */
export function filmView({ film = [], filmOmitted }: Attempt, attachments: Attachments): Content {
  if (film.length === 0) return undefined;
  const omitted = filmOmitted
    ? markup`<small>${counted(filmOmitted, 'more input')} not pictured</small>`
    : undefined;
  return markup`<section class="film" aria-label="Film strip"><h3>Screen before each input ${omitted}</h3>
<button type="button" class="zoom stage" title="Enlarge" aria-label="Enlarge this frame"></button>
<div class="controls"><button type="button" data-move="-1" aria-label="Previous input">‹</button><output></output><button type="button" data-move="1" aria-label="Next input">›</button></div>
<div class="frames">${film.map((frame) => thumbnail(frame, attachments))}</div>
</section>`;
}

function thumbnail(frame: FilmFrame, attachments: Attachments): Markup {
  const { image, screen, target, points, inputIndex, name, line, atMs } = frame;
  const number = formatCount(inputIndex + 1);
  const caption = `${number}. ${name} · line ${line} · at ${formatDuration(atMs)}`;
  // A dot would hide a small target, and say nothing that its outline does not.
  const isCentred = target !== undefined && isDeepStrictEqual(points, [centreOf(target)]);
  const view = screenView(attachments.image(image, `The screen before input ${number}`), screen, [
    target && outline(target, 'target'),
    !isCentred && pointerPath(points),
  ]);
  return markup`<button type="button" class="frame" data-line="${line}" title="${caption}">${view}<b>${number}</b></button>`;
}
