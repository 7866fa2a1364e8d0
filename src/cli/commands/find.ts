import { ImageCache } from '../../language/images.js';
import { codeFor, explainFileError } from '../../language/paths.js';
import { fileProblem, InvalidInput, type Problem } from '../../language/problem.js';
import { UsageError } from '../../system/errors.js';
import type { Redact } from '../../system/redact.js';
import { diskFiles, FileError } from '../../system/files.js';
import { type Finding, ImageError, type ImageFile, type Match } from '../../vision/vision.js';
import { defineCommand } from '../command.js';
import { DISPLAY_FLAGS } from '../flags.js';
import { print, printJson } from '../output.js';
import { clipRegion, describeBox, lookOnce, parseLanguage, parsePhrase, parseRegion } from '../sight.js';

const SCALES = { least: 0.1, most: 10 };

interface TargetResult {
  readonly target: string;
  readonly matches: readonly Match[];
  /** Only for a target that was not found. */
  readonly nearest: Match | null;
  readonly reason?: string;
  /** The search stopped at its limit, so there are more matches than these. */
  readonly truncated?: true;
}

export const command = defineCommand({
  flags: {
    image: { value: 'FILE', repeats: true, help: 'A picture to look for' },
    text: { value: 'PHRASE', repeats: true, help: 'Whole words to look for, in any letter case' },
    region: { value: 'x,y,w,h', help: 'Look only in this part of the screen' },
    scales: { value: '1,1.5', help: 'Sizes of each image to try (default 1)' },
    confidence: {
      value: '0..1',
      help: 'The least score that counts (default 0.85 for images, 0.3 for text)',
    },
    language: { value: 'CODE', help: 'Tesseract language of the text (default eng)' },
    json: { help: 'Print one JSON value' },
    ...DISPLAY_FLAGS,
  },
  async run({ flags, signal }) {
    const phrases = (flags.text ?? []).map(parsePhrase);
    if (!flags.image && phrases.length === 0)
      throw new UsageError('name what to find: --image FILE or --text PHRASE');
    const wanted = parseRegion(flags.region);
    const options = {
      scales: parseScales(flags.scales),
      confidence: parseConfidence(flags.confidence),
      language: parseLanguage(flags.language),
    };
    const images = await loadImages(flags.image ?? []);

    const entries = await lookOnce(flags, signal, async (frame, vision, { mask: { text: redact } }) => {
      const query = { ...options, region: clipRegion(wanted, frame) };
      const found: TargetResult[] = [];
      for (const image of images)
        found.push(await entryOf(image.name, await vision.findImage(frame, image, query), redact));
      for (const phrase of phrases)
        found.push(await entryOf(phrase, await vision.findText(frame, phrase, query), redact));
      return found;
    });
    if (flags.json) printJson(entries);
    else print(entries.flatMap(describeEntry).join('\n'));
    return entries.every(({ matches }) => matches.length > 0) ? 0 : 1;
  },
});

function parseScales(text: string | undefined): number[] | undefined {
  const scales = text?.split(',').map(Number);
  if (!scales || scales.every((scale) => scale >= SCALES.least && scale <= SCALES.most)) return scales;
  throw new UsageError(
    `--scales "${text}" must be numbers from ${SCALES.least} to ${SCALES.most}, such as 1,1.25,2`,
  );
}

function parseConfidence(text: string | undefined): number | undefined {
  if (text === undefined) return undefined;
  if (text.trim() !== '' && Number(text) >= 0 && Number(text) <= 1) return Number(text);
  throw new UsageError(`--confidence "${text}" must be a number from 0 to 1, such as 0.9`);
}

/** Reports every bad file at once, before a display is opened. */
async function loadImages(names: readonly string[]): Promise<ImageFile[]> {
  const loaded = await Promise.all(names.map(loadImage));
  const problems = loaded.filter((each) => 'code' in each);
  if (problems.length > 0) throw new InvalidInput(problems);
  return loaded.filter((each) => 'bytes' in each);
}

async function loadImage(name: string): Promise<ImageFile | Problem> {
  const folder = process.cwd();
  try {
    // A cache of its own, since one file that is named in two ways must be listed under each name.
    return await new ImageCache(diskFiles).get(folder, name);
  } catch (error) {
    if (error instanceof ImageError) return fileProblem(error.code, name, error.message);
    if (!(error instanceof FileError)) throw error;
    const message = await explainFileError(error, name, folder, diskFiles, 'Name an image file.');
    return fileProblem(codeFor(error), name, message);
  }
}

async function entryOf(target: string, finding: Finding, redact: Redact): Promise<TargetResult> {
  const nearest = finding.matches.length === 0 ? await finding.nearest() : undefined;
  return {
    target,
    matches: finding.matches.map((match) => published(match, redact)),
    nearest: nearest ? published(nearest, redact) : null,
    reason: finding.reason && redact(finding.reason),
    ...(finding.truncated && { truncated: true }),
  };
}

function published({ x, y, width, height, confidence, text }: Match, redact: Redact): Match {
  // Rounded down, so that a near miss never seems to have reached the threshold.
  return {
    x,
    y,
    width,
    height,
    confidence: Math.floor(confidence * 1000 + 1e-6) / 1000,
    text: text && redact(text),
  };
}

function describeEntry({ target, matches, nearest, reason, truncated }: TargetResult): string[] {
  if (matches.length > 0) {
    const count = matches.length === 1 ? '1 match' : `${matches.length} matches`;
    const more = truncated ? ', where the search stops: there are more. Narrow it with --region' : '';
    return [`${target}: ${count}${more}`, ...matches.map((match) => `  ${describeMatch(match)}`)];
  }
  return [
    `${target}: not found${reason ? `: ${reason}` : ''}`,
    ...(nearest ? [`  nearest: ${describeMatch(nearest)}`] : []),
  ];
}

function describeMatch(match: Match): string {
  return `${match.text === undefined ? '' : `"${match.text}" `}at ${describeBox(match)}, confidence ${match.confidence}`;
}
