import { mkdir, readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { codeOf, EnvironmentError, messageOf } from '../../system/errors.js';
import { defineCommand } from '../command.js';
import { SCHEMA_FILE, SEQUENCE, SEQUENCE_FILE, WORKFLOW, WORKFLOW_FILE } from '../init/templates.js';
import { print, printJson } from '../output.js';

const NEXT_STEPS = `
Next:
  1. Install mousepad, which the sequence drives, and run: sightloop run --display virtual
  2. Replace OWNER in ${WORKFLOW_FILE}, commit and push.`;

export const command = defineCommand({
  flags: { json: { help: 'Print { written, kept } as JSON' } },
  async run({ flags }) {
    const files = { [SEQUENCE_FILE]: SEQUENCE, [WORKFLOW_FILE]: WORKFLOW, [SCHEMA_FILE]: await readSchema() };
    const written: string[] = [];
    const kept: string[] = [];
    for (const [file, contents] of Object.entries(files)) {
      const isNew = await create(file, contents);
      (isNew ? written : kept).push(file);
      if (!flags.json) print(isNew ? `Wrote ${file}` : `Kept  ${file}, which already exists`);
    }
    if (flags.json) printJson({ written, kept });
    else if (kept.length === 0) print(NEXT_STEPS);
    return 0;
  },
});

/** It lies beside the bundle. */
function readSchema(): Promise<string> {
  return readFile(
    path.join(path.dirname(fileURLToPath(import.meta.url)), path.basename(SCHEMA_FILE)),
    'utf8',
  );
}

/** False if the name is taken, even by a link that leads nowhere. */
async function create(file: string, contents: string): Promise<boolean> {
  const refuse = (error: unknown): never => {
    const fix = `Check that ${path.dirname(file)} can be a folder that you may write to`;
    throw new EnvironmentError(`cannot write ${file}: ${messageOf(error)}. ${fix}`);
  };
  await mkdir(path.dirname(file), { recursive: true }).catch(refuse);
  return writeFile(file, contents, { flag: 'wx' }).then(
    () => true,
    (error: unknown) => (codeOf(error) === 'EEXIST' ? false : refuse(error)),
  );
}
