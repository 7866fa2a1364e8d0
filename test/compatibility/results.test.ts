// The samples were written by release 1.0.0. Later releases must read them as they are, and write at least as much.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { resultsIn, SCREEN } from '../report/support.js';
import { sightloop } from '../support/cli.js';
import { folderWith } from '../support/folder.js';

const SAMPLES = path.join(import.meta.dirname, 'samples/results');
const shards = ['shard-1', 'shard-2'].map((name) => resultsIn(path.join(SAMPLES, name)));

/** Each field with the type of its value, such as `.sequences[].error.line: number`. */
function fieldsOf(value, name = ''): string[] {
  if (Array.isArray(value)) return value.flatMap((item) => fieldsOf(item, `${name}[]`));
  if (typeof value !== 'object') return [`${name}: ${typeof value}`];
  return Object.entries(value).flatMap(([key, each]) => fieldsOf(each, `${name}.${key}`));
}

test('shards from the first release merge, with their evidence', async () => {
  const merged = resultsIn(folderWith());
  expect((await sightloop(['merge', SAMPLES, '--out', merged.out])).status).toBe(1);
  const [[first, third], [second]] = shards.map((shard) => shard.result().sequences);
  expect(merged.result()).toMatchObject({
    formatVersion: 1,
    status: 'Failed',
    sequences: [first, second, third],
  });
  expect(merged.events()).toEqual(shards.flatMap((shard) => shard.events()));
  const screenshot = readFileSync(path.join(shards[1].out, second.error.screenshot));
  expect(merged.text('report.html')).toContain(screenshot.toString('base64'));
});

test('results and events still have every field of the first release', async () => {
  for (const [index, sample] of shards.entries()) {
    const fresh = resultsIn(folderWith());
    const flags = ['--screen', SCREEN, '--retries', '1', '--shard', `${index + 1}/2`, '--out', fresh.out];
    await sightloop(['run', ...flags, '--var', `marker=${path.join(fresh.out, 'marker')}`], { cwd: SAMPLES });
    const fields = ({ result, events }) => [
      ...fieldsOf(result()),
      ...events().flatMap((record) => fieldsOf(record, record.event)),
    ];
    const written = new Set(fields(fresh));
    expect(fields(sample).filter((field) => !written.has(field))).toEqual([]);
  }
});
