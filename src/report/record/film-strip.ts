import type { Input, RunEvent, Tree } from '../../engine/events.js';
import type { Point } from '../../vision/geometry.js';
import type { Frame } from '../../vision/vision.js';
import type { Attempt, FilmFrame, ResultPath } from '../result.js';
import { rowsOf } from '../tree-rows.js';
import { clip } from '../wording.js';
import { Ends } from './ends.js';
import type { EvidenceFolder } from './evidence-folder.js';
import { boxOf, sizeOf } from './failure.js';
import { thumbnailOf } from './thumbnail.js';

const FIRST_FRAMES = 10;
const LAST_FRAMES = 30;
const MOST_ROWS = 300;
const LONGEST_NAME = 400;

type Shot = Omit<FilmFrame, 'image' | 'tree'> & {
  readonly picture: Promise<Uint8Array>;
  readonly tree?: Tree;
};

/** The screen at the first and the last inputs of an attempt. */
export class FilmStrip {
  private readonly shots = new Ends<Shot>(FIRST_FRAMES, LAST_FRAMES);
  private readonly pictures = new WeakMap<Frame, Promise<Uint8Array>>();
  private inputs = 0;

  constructor(private readonly file: string) {}

  add(
    { step, name, input, frame, target, tree }: RunEvent & { type: 'input' },
    atMs: number,
    iterationIndexes?: number[],
  ): void {
    const inputIndex = this.inputs++;
    if (!frame) return;
    const picture = this.pictures.get(frame) ?? thumbnailOf(frame);
    this.pictures.set(frame, picture);
    this.shots.add({
      picture,
      tree,
      screen: sizeOf(frame),
      target: target && boxOf(target),
      points: pointsOf(input),
      inputIndex,
      atMs,
      iterationIndexes,
      name: clip(name, LONGEST_NAME),
      path: step.place.path,
      file: step.place.file === this.file ? undefined : step.place.file,
      line: step.place.line,
    });
  }

  async save(folder: EvidenceFolder): Promise<Pick<Attempt, 'film' | 'filmOmitted'>> {
    const files = new Map<Promise<Uint8Array>, ResultPath>();
    const trees = new Map<string, ResultPath>();
    const film: FilmFrame[] = [];
    for (const { picture, tree, ...shot } of this.shots.items()) {
      const image = files.get(picture) ?? folder.saveImage(`input-${shot.inputIndex + 1}`, await picture);
      files.set(picture, image);
      const rows = JSON.stringify(tree ? rowsOf(tree, MOST_ROWS) : []);
      if (rows !== '[]' && !trees.has(rows))
        trees.set(rows, folder.write(folder.reserve(`input-${shot.inputIndex + 1}-tree`, 'json'), rows));
      film.push({ image, tree: trees.get(rows), ...shot });
    }
    return film.length > 0 ? { film, filmOmitted: this.inputs - film.length } : {};
  }
}

function pointsOf(input: Input): Point[] {
  if (input.kind === 'drag') return [input.from, input.to].map(({ x, y }) => ({ x, y }));
  return 'x' in input && input.x !== undefined && input.y !== undefined ? [{ x: input.x, y: input.y }] : [];
}
