// PP-OCRv4: a detector that finds text on any ground, and a recogniser for what it finds. Slow, but hard to fool.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { type Box, grown, intersection, wholeOf } from '../../geometry.js';
import { resizeLinearly } from '../../resize.js';
import { type Run, runsWhere } from '../../runs.js';
import type { Frame } from '../../vision.js';
import { damagedFile, locateAssets } from '../assets.js';
import { type Character, NOT_TEXT, splitAtSpaces, UNSPACED, type Word, wordOf } from '../words.js';
import { decode, favour } from './decode.js';
import { OnnxThread, type Picture } from './onnx-thread.js';
import { ThreadPool } from './thread-pool.js';

/** A model with one wrong weight would still run, and might see nothing. */
const SHA256 = {
  onnxEngine: '4b884c203b0fa48d057be3332c65513ff85aa3c5bddd6946acc0fab7ecda001d',
  detector: '30a86f5731181461d08021402766601e4302a9b9b9666be8aff402696339cdff',
  recogniser: '06b3e6af6c59a1ba5d53790ed8c2e4b2de389870b6cf5a97f349f3412cb269c0',
  alphabet: '28b2362ad4ab2dc38769aa72feb535e3a9ddb3fd2a7585a05920e6393b1dc7f7',
};

/** The detector takes pictures whose sides are multiples of this. */
const GRID = 32;
const TEXT_THRESHOLD = 0.3;
/** The detector's mean and spread for each colour. */
const IMAGENET = [
  [0.485, 0.229],
  [0.456, 0.224],
  [0.406, 0.225],
] as const;
const CENTRED = [0.5, 0.5] as const;

const HEIGHT = 48;
const STEP = 8;
/** The recogniser leaves spaces out unless it is nearly certain of them. */
const SPACE_ODDS = 6;
/** The share of a detected line's height that is margin, at the top and at the bottom. */
const MARGIN = 0.18;
const LINES_WORTH_A_THREAD = 16;

export class SecondReader {
  private readonly detectors = new ThreadPool(() => new OnnxThread(load('detector')), Infinity);
  private readonly recognisers = new ThreadPool(
    () => new OnnxThread(load('recogniser')),
    LINES_WORTH_A_THREAD,
  );
  private isChecked = false;
  private classes: { readonly all: string[]; readonly latin: string[] } | undefined;

  /** Throws if it could not be started. A broken installation must not go unnoticed until it misses something. */
  checkFiles(): void {
    if (!this.isChecked)
      for (const name of ['onnxEngine', 'detector', 'recogniser', 'alphabet'] as const) load(name);
    this.isChecked = true;
  }

  /** Lets the recogniser start while the detector works. */
  prepareToRead(): void {
    this.recognisers.prepare();
  }

  /** The cores of the lines of text in a picture: thinner and shorter than the lines themselves. */
  async detect(picture: Frame): Promise<Run[]> {
    const width = Math.ceil(picture.width / GRID) * GRID;
    const height = Math.ceil(picture.height / GRID) * GRID;
    const shares = await this.detectors.run(planesOf(picture, width, height, IMAGENET));
    return runsWhere(wholeOf(picture), (x, y) => (shares[y * width + x] ?? 0) > TEXT_THRESHOLD);
  }

  /** The words in a picture of one line. Most Chinese characters that it reads on other screens are icons. */
  async read(line: Frame, { withChinese }: { withChinese: boolean }): Promise<Word[]> {
    const width = Math.max(STEP, Math.round((line.width * HEIGHT) / line.height));
    const scaled = {
      width,
      height: HEIGHT,
      data: resizeLinearly(line.data, line, { width, height: HEIGHT }),
    };
    const padded = Math.ceil(width / STEP + 1) * STEP;
    const values = await this.recognisers.run(planesOf(scaled, padded, HEIGHT, [CENTRED, CENTRED, CENTRED]));
    const { all, latin } = (this.classes ??= loadClasses());
    const scores = { values, stride: all.length };
    favour(scores, all.length - 1, SPACE_ODDS);
    const columnOf = (step: number): number => ((step + 0.5) * STEP * line.width) / width;
    const characters = decode(scores, withChinese ? all : latin, columnOf);
    return splitAtSpaces(characters).flatMap((word) => placed(word, line) ?? []);
  }

  async close(): Promise<void> {
    await Promise.all([this.detectors.close(), this.recognisers.close()]);
  }
}

function load(name: keyof typeof SHA256): Buffer {
  const file = locateAssets()[name];
  try {
    const bytes = readFileSync(file);
    if (createHash('sha256').update(bytes).digest('hex') === SHA256[name]) return bytes;
  } catch {
    // The same error as for a damaged file.
  }
  throw damagedFile(file);
}

/** The blank, the alphabet and the space. Full-width signs count as their plain forms. */
function loadClasses(): { all: string[]; latin: string[] } {
  const plain = (text: string): string =>
    /[！-～]/.test(text) ? text.normalize('NFKC') : text.replace(/[—−]/, '-');
  const all = ['', ...load('alphabet').toString().split('\n').map(plain), ' '];
  const isIcon = (text: string): boolean => UNSPACED.test(text) || /[\u2190-\u2bff]/.test(text);
  return { all, latin: all.map((text) => (isIcon(text) ? NOT_TEXT : text)) };
}

/** Pads the picture to a size by repeating its last column and row. */
function planesOf(
  picture: Frame,
  width: number,
  height: number,
  scales: readonly (readonly [number, number])[],
): Picture {
  const values = new Float32Array(3 * width * height);
  scales.forEach(([mean, spread], channel) => {
    for (let y = 0, at = channel * width * height; y < height; y++) {
      const row = Math.min(y, picture.height - 1) * picture.width;
      for (let x = 0; x < width; x++) {
        const value = picture.data[(row + Math.min(x, picture.width - 1)) * 4 + channel] ?? 0;
        values[at++] = (value / 255 - mean) / spread;
      }
    }
  });
  return { values, width, height };
}

/** A word reaches about half a character past the middles of its first and last. */
function placed(characters: readonly Character[], line: Frame): Word | undefined {
  const [first = 0, last = 0] = [characters[0]?.at, characters.at(-1)?.at];
  const inner = grown(wholeOf(line), 0, -Math.round(MARGIN * line.height));
  const half = characters.length > 1 ? (last - first) / (characters.length - 1) / 2 : inner.height / 3;
  const x = Math.round(first - half);
  const box: Box | undefined = intersection({ ...inner, x, width: Math.round(last + half) - x }, inner);
  return box && wordOf(characters, 0, box, Math.round(0.85 * box.height));
}
