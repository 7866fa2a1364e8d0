// Puts one search to vision, once for each of its alternatives.
import type { FileRef, ImageSearch, PatternSearch, Searchable, TextSearch } from '../../language/model.js';
import { codeFor, explainFileError } from '../../language/paths.js';
import { quote } from '../../language/values.js';
import { FileError } from '../../system/files.js';
import { compilePattern, spansOf } from '../../system/pattern.js';
import type { Box } from '../../vision/geometry.js';
import type { Finding, Frame, ImageFile } from '../../vision/vision.js';
import type { Run } from '../context.js';
import type { Evidence } from '../events.js';
import { Halt } from '../halt.js';
import type { Variables } from '../variables.js';

export interface Alternative {
  readonly wanted: NonNullable<Evidence['wanted']>;
  readonly finding: Finding;
}

interface Where {
  readonly run: Run;
  readonly frame: Frame;
  readonly region: Box;
  readonly variables: Variables;
}

export function describeSearch(search: Searchable, variables: Variables): string {
  if (search.kind === 'pattern') return `text matching /${variables.fill(search.pattern)}/`;
  const names = search.kind === 'text' ? search.phrases : search.images.map(({ path }) => path);
  return `${search.kind} ${names.map((name) => quote(variables.fill(name))).join(' or ')}`;
}

export function findAlternatives(search: Searchable, where: Where): Promise<Alternative[]> {
  switch (search.kind) {
    case 'text':
      return Promise.all(
        search.phrases.map((phrase) => findText(search, where.variables.fill(phrase), where)),
      );
    case 'pattern':
      return Promise.all([findPattern(search, where)]);
    case 'image':
      return Promise.all(search.images.map((file) => findImage(search, file, where)));
  }
}

export function readRegion(
  language: string | undefined,
  { run, frame, region }: Omit<Where, 'variables'>,
): Promise<string> {
  return run.vision.readText(frame, { region, language: language ?? run.sequence.defaults.language });
}

async function findText(search: TextSearch, phrase: string, where: Where): Promise<Alternative> {
  if (phrase.trim() === '')
    throw new Halt('INVALID_VALUE', 'the text to look for is empty once its variables are replaced');
  const { run, frame, region } = where;
  const { extent, caseSensitive, confidence, language = run.sequence.defaults.language } = search;
  const wanted = { text: phrase };
  if (extent !== 'region') {
    return {
      wanted,
      finding: await run.vision.findText(frame, phrase, {
        region,
        extent,
        caseSensitive,
        confidence,
        language,
      }),
    };
  }
  const whole = { ...region, confidence: 1, text: await readRegion(language, where) };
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

async function findPattern(
  search: PatternSearch,
  { run, frame, region, variables }: Where,
): Promise<Alternative> {
  const source = variables.fill(search.pattern);
  const pattern = compilePattern(source, search.caseSensitive ? '' : 'i');
  const query = {
    region,
    confidence: search.confidence,
    language: search.language ?? run.sequence.defaults.language,
  };
  return {
    wanted: { text: `/${source}/` },
    finding: await run.vision.findPattern(frame, (line) => spansOf(pattern, line), query),
  };
}

async function findImage(search: ImageSearch, file: FileRef, where: Where): Promise<Alternative> {
  const { run, frame, region } = where;
  const image = await loadImage(file, where);
  const query = {
    region,
    confidence: search.confidence,
    scales: search.scales ?? run.sequence.defaults.scales,
  };
  return { wanted: { image }, finding: await run.vision.findImage(frame, image, query) };
}

async function loadImage({ path, folder }: FileRef, { run, variables }: Where): Promise<ImageFile> {
  const name = variables.fill(path);
  try {
    return await (name === path ? run.images.get(folder, name) : run.images.getCurrent(folder, name));
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    throw new Halt(codeFor(error), await explainFileError(error, name, folder, run.files));
  }
}
