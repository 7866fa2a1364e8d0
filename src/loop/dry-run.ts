import type { Agent } from './agents/agent.js';
import type { Forge } from './github/forge.js';
import type { Settings } from './settings/settings.js';

const nothing = (): Promise<undefined> => Promise.resolve(undefined);
const NO_COMMIT = '0'.repeat(40);
/** No real pull request has this number. */
const NUMBER = 0;

/** Checks what the real agent checks; every session then has its pull request at once. */
export function simulatedAgent(real: Agent, { repository }: Settings): Agent {
  const link = { number: NUMBER, url: `https://github.com/${repository}/pull/${NUMBER}` };
  return {
    kind: 'dry-run',
    isLocal: false,
    check: () => real.check(),
    create: ({ marker }) => Promise.resolve({ id: `dry-run-${marker}`, name: `sessions/dry-run-${marker}` }),
    find: nothing,
    poll: () => Promise.resolve({ kind: 'done', state: 'COMPLETED', result: link }),
    requestRepair: (_, { marker }) => Promise.resolve(marker),
    findRepair: nothing,
    pollRepair: () => Promise.resolve({ kind: 'done', state: 'COMPLETED', result: undefined }),
    lacksCapacity: (error) => real.lacksCapacity(error),
    explainRefusal: (cause) => real.explainRefusal(cause),
  };
}

export function simulatedForge({ targetBranch }: Settings): Forge {
  return {
    pullRequest: (number) =>
      Promise.resolve({
        number,
        nodeId: '',
        state: 'open',
        mergeCommit: NO_COMMIT,
        isDraft: false,
        isFromFork: false,
        conflicts: false,
        isBehind: false,
        isBlocked: false,
        isUnstable: false,
        head: NO_COMMIT,
        branch: 'dry-run',
        baseBranch: targetBranch,
        changedFiles: 0,
      }),
    changedPaths: () => Promise.resolve([]),
    readFile: nothing,
    checks: () => Promise.resolve([]),
    commentOnce: nothing,
    markReady: nothing,
    updateBranch: nothing,
    merge: () => Promise.resolve(NO_COMMIT),
  };
}
