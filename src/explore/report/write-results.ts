// Turns what was found into the files of the results folder.
import path from 'node:path';
import { EXPLORATION_FILE, FILES } from '../../report/layout.js';
import type { OwnedFolder } from '../../report/owned-folder.js';
import type { Atlas, Usable } from '../map/atlas.js';
import { stepsOf } from '../replay.js';
import {
  FINDINGS_FOLDER,
  FORMAT_VERSION,
  isGrave,
  isNew,
  KINDS,
  type Exploration,
  type Finding,
  type Screen,
} from '../result.js';
import { idFor, titleOf, type Sighting } from '../sightings.js';
import type { Start } from '../start.js';
import { renderPage } from './page.js';
import { renderSummary } from './summary.js';

export interface Found extends Pick<Exploration, 'seed' | 'durationMs' | 'error'> {
  readonly start: Start;
  readonly atlas: Atlas;
  readonly sightings: readonly Sighting[];
  readonly known: ReadonlySet<string>;
  readonly actions: number;
  readonly isCanceled: boolean;
}

/** Closes the folder. Rejects if anything could not be written. */
export async function writeResults(folder: OwnedFolder, found: Found): Promise<Exploration> {
  const { start, atlas, known, seed, actions, error } = found;
  const pictures = new Map<string, Uint8Array>();
  const keep = (file: string, png: Uint8Array | undefined): string | undefined => {
    if (!png) return undefined;
    pictures.set(file, png);
    folder.write(file, png);
    return file;
  };

  const findingOf = (sighting: Sighting): Finding => {
    const { kind, isConfirmed: confirmed, output, png } = sighting;
    const [id, title] = [idFor(sighting), titleOf(sighting)];
    const sequence = start.write(
      stepsOf(sighting),
      { name: `${kind}: ${title}` },
      path.join(folder.root, FINDINGS_FOLDER),
    );
    const file = confirmed && isGrave(kind) ? `${FINDINGS_FOLDER}/${id}.yml` : undefined;
    if (file) folder.write(file, sequence);
    const picture = keep(`${FINDINGS_FOLDER}/${id}.png`, png);
    return { id, kind, confirmed, known: known.has(id), title, file, picture, output, sequence };
  };
  const findings = found.sightings.map(findingOf).sort(byGravity);
  const screens = atlas.screens.map(({ title, picture, controls }, index): Screen => ({
    title,
    picture: keep(`screens/${index + 1}.png`, picture),
    used: labelsOf(controls, true),
    unused: labelsOf(controls, false),
  }));
  const { controls } = atlas;
  const hasFailed = error !== undefined || findings.some(isNew);
  const result: Exploration = {
    formatVersion: FORMAT_VERSION,
    status: found.isCanceled ? 'Canceled' : hasFailed ? 'Failed' : 'Succeeded',
    error,
    program: start.name,
    seed,
    durationMs: Math.round(found.durationMs),
    findings,
    reached: {
      windows: atlas.places.length,
      controls: controls.length,
      used: labelsOf(controls, true).length,
      actions,
    },
    screens,
  };
  await folder.writeWhole(EXPLORATION_FILE, `${JSON.stringify(result, null, 2)}\n`);
  folder.write(FILES.summary, renderSummary(result));
  folder.write(FILES.report, renderPage(result, pictures));
  await folder.close();
  return result;
}

function labelsOf(controls: readonly Usable[], areUsed: boolean): string[] {
  return controls.filter(({ isUsed }) => isUsed === areUsed).map(({ label }) => label);
}

function byGravity(a: Finding, b: Finding): number {
  const rank = (finding: Finding): number =>
    KINDS.indexOf(finding.kind) + (isNew(finding) ? 0 : KINDS.length);
  return rank(a) - rank(b) || a.id.localeCompare(b.id);
}
