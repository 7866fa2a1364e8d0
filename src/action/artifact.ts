import { randomBytes } from 'node:crypto';
import { realpathSync } from 'node:fs';
import { safeName } from '../report/file-names.js';
import { fileInside } from '../report/owned-folder.js';
import type { PublishedResults } from './outcome.js';

/** Uploads what the run wrote, and nothing else that its folder holds. Gives the artifact's address. */
export async function uploadResults(results: PublishedResults, name = uniqueName(results)): Promise<string> {
  const { folder } = results;
  const files = [...new Set(results.files)].flatMap((file) => fileInside(folder, file) ?? []);
  const { default: client } = await import('@actions/artifact');
  const { id = '' } = await client.uploadArtifact(name, files, realpathSync(folder));

  const {
    GITHUB_SERVER_URL = 'https://github.com',
    GITHUB_REPOSITORY = '',
    GITHUB_RUN_ID = '',
  } = process.env;
  return `${GITHUB_SERVER_URL}/${GITHUB_REPOSITORY}/actions/runs/${GITHUB_RUN_ID}/artifacts/${id}`;
}

/** The jobs of a matrix have one name, and the runner tells a step nothing that sets them apart. */
function uniqueName({ shard }: PublishedResults): string {
  const job = process.env.GITHUB_JOB;
  const parts = [job && safeName(job), shard && `${shard.index}-of-${shard.total}`];
  return ['sightloop', ...parts.filter(Boolean), randomBytes(4).toString('hex')].join('-');
}
