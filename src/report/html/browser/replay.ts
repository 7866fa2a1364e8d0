// The film strip and the video, and how they keep in step with the tree.
import { all, around, copyOfPicture, one, showPanelOf, step } from './dom.js';
import { showTree } from './trees.js';

/** When a run of a step began and ended in the video, in milliseconds. */
type Span = readonly [number, number];

/** The result keeps this many of a step's first runs, and as many of its last. */
const SPANS_AT_EACH_END = 10;

let lastClicked: HTMLElement | undefined;

export function prepareReplay(replay: HTMLElement): void {
  const frames = all('.frame', replay);
  const first = replay.querySelector<HTMLElement>('.frame.failed') ?? frames[0];
  if (first) markFrame(first);
  const video = replay.querySelector('video');
  if (!video) return;
  const runs = rowsBeside(replay).flatMap((row) => spansOf(row).map((span) => ({ row, span })));
  // Of the runs that hold a moment, the last to begin is the innermost.
  runs.sort((a, b) => a.span[0] - b.span[0]);
  video.addEventListener('timeupdate', () => {
    if (video.closest('[hidden]')) return;
    const now = Math.round(video.currentTime * 1000);
    const chosen = runs.find(({ row, span }) => row.matches('.current') && span[0] === now);
    const run = chosen ?? runs.findLast(({ span: [start, end] }) => start <= now && now <= end);
    // A frame shows the screen before an input, so the one that is still to come is the video's.
    const frame = frames.find(({ dataset }) => Number(dataset.at) >= now) ?? frames.at(-1);
    if (frame?.matches('[aria-current=false]')) markFrame(frame);
    if (run ?? !video.paused) markRow(replay, (row) => row === run?.row);
    if (run)
      nameRun(
        replay,
        run.row,
        spansOf(run.row).findIndex(([start]) => start === run.span[0]),
      );
  });
  video.preload = 'auto';
  const failed = rowsBeside(replay).find(({ dataset }) => dataset.place === replay.dataset.failedPlace);
  if (failed?.dataset.spans)
    seekRun(
      failed,
      replay,
      nearestRun(
        spansOf(failed).map(([start]) => start),
        replay,
      ),
    );
}

/** Chooses a frame, and takes the video there. */
export function showFrame(frame: HTMLElement): void {
  markFrame(frame);
  const video = around(frame, '.replay').querySelector('video');
  video?.pause();
  if (video && frame.dataset.at) video.currentTime = Number(frame.dataset.at) / 1000;
}

function markFrame(frame: HTMLElement): void {
  const film = around(frame, '.film');
  for (const other of all('.frame', film)) {
    other.setAttribute('aria-current', String(other === frame));
    other.tabIndex = other === frame ? 0 : -1;
  }
  one(HTMLElement, '.stage', film).replaceChildren(copyOfPicture(frame));
  one(HTMLOutputElement, 'output', film).value = frame.title;
  showTree(film, frame.dataset.tree);
  centreStrip(film);
  markRow(film, ({ dataset }) => dataset.place === frame.dataset.place);
}

/** A strip cannot be scrolled while it is hidden, so this is called again when it is shown. */
export function centreStrip(within: Element): void {
  for (const frame of all('.frame[aria-current=true]', within)) {
    const strip = around(frame, '.frames');
    strip.scrollLeft = frame.offsetLeft - (strip.clientWidth - frame.offsetWidth) / 2;
  }
}

export function moveFilm(film: HTMLElement, by: number): void {
  const frames = all('.frame', film);
  const next = step(
    frames,
    frames.findIndex(({ tabIndex }) => tabIndex === 0),
    by,
  );
  if (!next) return;
  bringIntoView(film);
  showFrame(next);
  if (document.activeElement?.matches('.frame')) next.focus({ preventScroll: true });
}

/** Shows a step in the video, or else in the film strip. Each further click goes on to its next run. */
export function showStep(row: HTMLElement): void {
  const replay = one(HTMLElement, '.replay', around(row, '.columns'));
  const video = replay.querySelector('video');
  const frames = all('.frame', replay).filter(({ dataset }) => dataset.place === row.dataset.place);
  // A row is also current because the page opened on it, and that is no click.
  const isAgain = row.matches('.current') && row === lastClicked;
  lastClicked = row;
  const pick = (times: readonly number[], current: number): number =>
    isAgain ? (current + 1) % times.length : nearestRun(times, replay);
  if (video && (frames.length === 0 || !video.closest('[hidden]'))) {
    const starts = spansOf(row).map(([start]) => start);
    const now = Math.round(video.currentTime * 1000);
    bringIntoView(video);
    seekRun(
      row,
      replay,
      pick(
        starts,
        starts.findLastIndex((each) => each <= now),
      ),
    );
    return;
  }
  const times = frames.map(({ dataset }) => Number(dataset.at));
  const frame =
    frames[
      pick(
        times,
        frames.findIndex(({ tabIndex }) => tabIndex === 0),
      )
    ];
  if (!frame) return;
  bringIntoView(frame);
  showFrame(frame);
}

/** The index of the last that began before the failure, or else of the first. */
function nearestRun(starts: readonly number[], replay: HTMLElement): number {
  return Math.max(
    0,
    starts.findLastIndex((start) => start <= Number(replay.dataset.failedAt)),
  );
}

function seekRun(row: HTMLElement, replay: HTMLElement, index: number): void {
  markRow(replay, (each) => each === row);
  nameRun(replay, row, index);
  one(HTMLVideoElement, 'video', replay).currentTime = (spansOf(row)[index]?.[0] ?? 0) / 1000;
}

function nameRun(replay: HTMLElement, row: HTMLElement, index: number): void {
  const runs = Number(row.dataset.runs);
  const number = index + 1 + (index < SPANS_AT_EACH_END ? 0 : runs - spansOf(row).length);
  const name = one(HTMLElement, '.name', row).textContent;
  one(HTMLOutputElement, '.video output', replay).value =
    runs > 1 ? `${name} · run ${number} of ${runs}` : name;
}

function bringIntoView(part: Element): void {
  showPanelOf(part);
  around(part, '.replay').scrollIntoView({ block: 'nearest' });
}

function rowsBeside(part: Element): HTMLElement[] {
  return all('.steps tr[data-place]', around(part, '.columns'));
}

function markRow(part: Element, isCurrent: (row: HTMLElement) => boolean): void {
  for (const row of rowsBeside(part)) row.classList.toggle('current', isCurrent(row));
}

function spansOf(row: HTMLElement): Span[] {
  return JSON.parse(row.dataset.spans ?? '[]') as Span[];
}
