import type { Failure } from '../../engine/events.js';
import type { Sequence } from '../../language/model.js';
import type { Redact } from '../../system/redact.js';
import { pictureOf } from '../../vision/formats/decode.js';
import { type Box, grown, intersection, type Size, wholeOf } from '../../vision/geometry.js';
import { forBrowsers } from '../../vision/image-file.js';
import { crop } from '../../vision/crop.js';
import type { Match } from '../../vision/vision.js';
import { hasShapesOf } from '../accept/shapes.js';
import { mendOf } from '../mend.js';
import type { ErrorResult, Fault, Sighting } from '../result.js';
import { rowsOf, treeText } from '../tree-rows.js';
import { clip, nearestClause } from '../wording.js';
import type { EvidenceFolder } from './evidence-folder.js';

const LONGEST_MESSAGE = 16_384;
const LONGEST_LINE = 400;
const SOURCE_LINES_AROUND = 3;
const MOST_CANDIDATES = 50;
/** Text is cut out with some of what surrounds it. An image is not, so that it lines up with the wanted one. */
const TEXT_MARGIN = 12;

export function faultOf({ code, message, nearest }: Failure): Fault {
  const clause = nearestClause(nearest && sightingOf(nearest));
  return { code, message: clip(message, LONGEST_MESSAGE) + clause };
}

/** Describes a failure and, if the sequence keeps screenshots, saves its pictures. */
export async function recordFailure(
  failure: Failure,
  { sequence, redact, folder }: { sequence: Sequence; redact: Redact; folder: EvidenceFolder },
  name: string,
): Promise<ErrorResult> {
  const { place, wanted, region, nearest, candidates, inTheWay, found, tree } = failure;
  const rows = tree ? rowsOf(tree) : [];
  const mend = mendOf(failure, sequence.sources.get(place.file));
  const frame = sequence.screenshots ? failure.frame : undefined;
  const margin = nearest?.text === undefined ? 0 : TEXT_MARGIN;
  const cutOut = frame && nearest && intersection(grown(nearest, margin), wholeOf(frame));
  const wantedImage = sequence.screenshots && wanted && 'image' in wanted ? wanted.image : undefined;
  const [screenshot, nearestImage] = await Promise.all([
    frame && folder.savePng(name, frame),
    cutOut && folder.savePng(`${name}-nearest`, frame, cutOut),
  ]);
  const isStale = wanted && 'image' in wanted && wanted.staleFile !== undefined;
  const isUnlike = isStale && cutOut && !hasShapesOf(await pictureOf(wanted.image), crop(frame, cutOut));
  return {
    ...faultOf(failure),
    ...place,
    source: sourceAround(sequence.sources.get(place.file), place.line, redact),
    screenshot,
    screen: frame && sizeOf(frame),
    wanted:
      wanted &&
      ('text' in wanted
        ? { text: wanted.text }
        : {
            imageName: wanted.image.name,
            imageFile: nearestImage && wanted.staleFile,
            image: wantedImage && folder.saveImage(`${name}-wanted`, await forBrowsers(wantedImage)),
          }),
    region: region && boxOf(region),
    nearest: nearest && { ...sightingOf(nearest), image: nearestImage, ...(isUnlike && { unlike: true }) },
    found: found && clip(found, LONGEST_MESSAGE),
    ...(rows.length > 0 && {
      tree: folder.write(folder.reserve(`${name}-tree`, 'json'), JSON.stringify(rows)),
      treeText: folder.write(folder.reserve(`${name}-tree`, 'txt'), treeText(rows)),
    }),
    mend: mend && { ...mend, from: redact(mend.from), text: clip(redact(mend.text), LONGEST_LINE) },
    candidates: candidates?.slice(0, MOST_CANDIDATES).map(sightingOf),
    inTheWay: inTheWay && boxOf(inTheWay),
  };
}

export function sizeOf({ width, height }: Size): Size {
  return { width, height };
}

/** A box may be a match, which has more keys. */
export function boxOf({ x, y, width, height }: Box): Box {
  return { x, y, width, height };
}

function sightingOf(match: Match): Sighting {
  return {
    ...boxOf(match),
    confidence: Math.round(match.confidence * 1000) / 1000,
    ...(match.sameShapes && { sameShapes: true }),
    ...(match.text !== undefined && { text: clip(match.text, LONGEST_LINE) }),
  };
}

function sourceAround(text: string | undefined, line: number, redact: Redact): ErrorResult['source'] {
  if (text === undefined) return undefined;
  const firstLine = Math.max(1, line - SOURCE_LINES_AROUND);
  const lines = text
    .trimEnd()
    .split('\n')
    .slice(firstLine - 1, line + SOURCE_LINES_AROUND);
  return { firstLine, lines: lines.map((each) => clip(redact(each), LONGEST_LINE)) };
}
