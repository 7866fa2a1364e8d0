// One finder for each kind of target. search.ts adds what they share: anchors, choosing and evidence.
import type { CheckOf, FileRef, Searchable, Template, TextSearch } from '../../language/model.js';
import { codeFor, explainFileError, resolvePath } from '../../language/paths.js';
import { quote } from '../../language/values.js';
import { FileError } from '../../system/files.js';
import { compilePattern, spansOf } from '../../system/pattern.js';
import type { Box } from '../../vision/geometry.js';
import type { ImageFile } from '../../vision/vision.js';
import { Halt } from '../halt.js';
import type { Variables } from '../variables.js';
import { controlFinder } from './controls.js';
import type { Alternative, Finder, Where } from './finder.js';
import { pointOnText } from './longer-captions.js';
import { doubtAboutText } from './unread-text.js';
import type { Viewpoint } from './viewpoint.js';

const FINDERS: { [Kind in Searchable['kind']]: Finder<CheckOf<Kind>> } = {
  role: controlFinder,
  text: {
    describe: ({ phrases }, variables) => `text ${anyOf(phrases, variables)}`,
    find: (search, where, viewpoint) =>
      Promise.all(
        search.phrases.map((phrase) => findText(search, viewpoint.variables.fill(phrase), where, viewpoint)),
      ),
    reach: pointOnText,
  },
  pattern: {
    describe: ({ pattern }, variables) => `text matching /${variables.fill(pattern)}/`,
    async find(search, { region }, { run, view, variables, isQuick, wantsAll, signal }) {
      const { vision, sequence } = run;
      const { confidence, language = sequence.defaults.language } = search;
      const source = variables.fill(search.pattern);
      const pattern = compilePattern(source, search.caseSensitive ? '' : 'i');
      const finding = await vision.findPattern(await view.frame(), (line) => spansOf(pattern, line), {
        quick: isQuick,
        all: wantsAll,
        region,
        confidence,
        language,
        signal,
      });
      return [{ wanted: { text: `/${source}/` }, finding }];
    },
  },
  image: {
    describe: ({ images }, variables) =>
      `image ${anyOf(
        images.map(({ path }) => path),
        variables,
      )}`,
    async find({ images, confidence, scales }, { region }, viewpoint) {
      const { run, view, variables } = viewpoint;
      const query = {
        region,
        confidence,
        scales: scales ?? run.sequence.defaults.scales,
        mayBeRecoloured: true,
      };
      const found = await Promise.all(
        images.map(async (file) => {
          const image = await loadImage(file, viewpoint);
          return { file, image, finding: await run.vision.findImage(await view.frame(), image, query) };
        }),
      );
      const isStale = found.every(({ finding }) => finding.matches.length === 0);
      return found.map(({ file: { folder, path }, image, finding }) => {
        // The image is shared with other files, which may spell its path differently.
        const name = variables.fill(path);
        const staleFile = isStale ? run.nameOf?.(resolvePath(folder, name)) : undefined;
        return { wanted: { image: { ...image, name }, staleFile }, finding };
      });
    },
  },
};

export function finderOf({ kind }: Searchable): Finder<Searchable> {
  return FINDERS[kind];
}

export async function readRegion(
  region: Box,
  { run, view, signal }: Viewpoint,
  language?: string,
): Promise<string> {
  const { vision, sequence } = run;
  return vision.readText(await view.frame(), {
    region,
    language: language ?? sequence.defaults.language,
    signal,
  });
}

function anyOf(names: readonly Template[], variables: Variables): string {
  return names.map((name) => quote(variables.fill(name))).join(' or ');
}

async function findText(
  search: TextSearch,
  phrase: string,
  { region }: Where,
  viewpoint: Viewpoint,
): Promise<Alternative> {
  if (phrase.trim() === '')
    throw new Halt('INVALID_VALUE', 'the text to look for is empty once its variables are replaced');
  const { run, view, isQuick, signal } = viewpoint;
  const { vision, sequence } = run;
  const { extent, caseSensitive, confidence, language = sequence.defaults.language } = search;
  const wanted = { text: phrase };
  if (extent !== 'region') {
    const query = { region, extent, caseSensitive, confidence, language, signal };
    const finding = await vision.findText(await view.frame(), phrase, {
      ...query,
      quick: isQuick,
      all: viewpoint.wantsAll,
    });
    const isMissed = finding.matches.length === 0 && !isQuick;
    return {
      wanted,
      finding,
      doubt: isMissed ? await doubtAboutText(phrase, finding, query, viewpoint) : undefined,
    };
  }
  const whole = { ...region, confidence: 1, text: await readRegion(region, viewpoint, language) };
  const plain = (text: string): string =>
    (caseSensitive ? text : text.toLowerCase())
      .normalize('NFKC')
      .replace(/[‘’]/g, "'")
      .replace(/[“”]/g, '"')
      .replace(/\s+/g, ' ')
      .trim();
  const matches = plain(whole.text) === plain(phrase) ? [whole] : [];
  return { wanted, finding: { matches, nearest: () => Promise.resolve({ ...whole, confidence: 0 }) } };
}

async function loadImage({ path, folder }: FileRef, { run, variables }: Viewpoint): Promise<ImageFile> {
  const name = variables.fill(path);
  try {
    return await (name === path ? run.images.get(folder, name) : run.images.getCurrent(folder, name));
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    throw new Halt(codeFor(error), await explainFileError(error, name, folder, run.files));
  }
}
