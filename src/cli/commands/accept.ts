import { acceptChanges, onlySequence, type Accepted } from '../../report/accept/accept.js';
import { changesOf } from '../../report/accept/changes.js';
import { DEFAULT_OUT } from '../../report/layout.js';
import { join } from '../../report/merge/join.js';
import { readResults } from '../../report/merge/read-results.js';
import { describePlace } from '../../report/wording.js';
import { counted } from '../../system/counting.js';
import { UsageError } from '../../system/errors.js';
import { escapeLog } from '../../system/escape.js';
import { defineCommand } from '../command.js';
import { print, printJson } from '../output.js';

export const command = defineCommand({
  operands: '[RESULTS]',
  flags: {
    images: { help: 'Also replace each image target that failed by its nearest miss' },
    only: { value: 'ID', help: 'Take only the pictures of this sequence' },
    'dry-run': { help: 'List what would change, and write nothing' },
    json: { help: 'Print the list as JSON' },
  },
  async run({ flags: { images, only, json, dryRun }, operands: [folder = DEFAULT_OUT, another] }) {
    if (another !== undefined)
      throw new UsageError('accept takes one folder. Name the one that holds the shards, or merge them');
    const all = join(readResults(folder)).entries.map(({ sequence, part }) => ({
      sequence,
      folder: part.folder,
    }));
    const sources = only === undefined ? all : onlySequence(all, only);
    const accepted = await acceptChanges(sources, {
      cwd: process.cwd(),
      wants: ({ kind }) => kind === 'snapshot' || images === true,
      dryRun,
    });
    if (json) {
      printJson({ accepted });
      return 0;
    }
    const missed = sources.some(({ sequence }) => changesOf(sequence).some(({ kind }) => kind === 'image'));
    const isUnlike = sources.some(
      ({ sequence }) =>
        sequence.error?.wanted?.imageFile && !changesOf(sequence).some(({ kind }) => kind === 'image'),
    );
    const lines = [
      ...accepted.map(lineOf),
      conclusionOf(accepted, folder, dryRun),
      isUnlike &&
        images &&
        'An image was missed with nothing like it on the screen. Cut a new one with "sightloop snip".',
      missed && !images && 'An image target was not found. To replace it by its nearest miss, add --images.',
    ];
    print(escapeLog(lines.filter(Boolean).join('\n')));
    return 0;
  },
});

function lineOf({ action, file, nearest }: Accepted): string {
  if (action === 'edited')
    return `skipped   ${file}: it has been edited since the run. Run again, and accept those results`;
  return `${action.padEnd(10)}${file}${nearest ? `  by its nearest miss ${describePlace(nearest)}` : ''}`;
}

function conclusionOf(accepted: readonly Accepted[], folder: string, dryRun?: boolean): string {
  const written = accepted.filter(({ action }) => action === 'created' || action === 'replaced');
  if (written.length === 0) return `Nothing to accept in "${folder}".`;
  if (dryRun)
    return `Nothing was written. Without --dry-run, ${counted(written.length, 'picture')} would be.`;
  const caution = written.some(({ kind }) => kind === 'image')
    ? ' Look at each image before you commit it: a nearest miss may be something else.'
    : '';
  return `Accepted ${counted(written.length, 'picture')}.${caution}`;
}
