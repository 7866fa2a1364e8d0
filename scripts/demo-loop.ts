// The whole loop with no account: `npm run demo:loop`. GitHub is a stand-in on loopback, the agent is a shell
// script, and the check of each pull request is a real sequence on a virtual display.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { sightloop, startSightloop } from '../test/support/cli.js';
import { GitHubStandIn, REPO, TOKEN } from '../test/support/stand-ins/github.js';
import { GIT_ENV, GitRepository } from '../test/support/stand-ins/repository.js';

const PROGRAM = `printf 'Two numbers: '
read a b
echo "Total $((a + b))"
read _
`;

const SEQUENCE = `name: Adds two numbers
steps:
  - launch: [xterm, -title, Adder, -fa, DejaVu Sans Mono, -fs, "20", -e, sh, ../adder.sh]
  - focus: Adder
  - expect: { text: Two numbers }
    timeoutMs: 60000
  - type: "40 2\\n"
  - expect: { text: Total 42 }
`;

// Its first change is harmless. Its second turns the sum into a difference.
const AGENT = `if grep -q Welcome adder.sh
then sed -i 's/a + b/a - b/' adder.sh; echo 'I reworked the arithmetic.'
else sed -i '1i echo Welcome' adder.sh; echo 'I added a greeting.'
fi
`;

const folder = mkdtempSync(path.join(os.tmpdir(), 'sightloop-demo-'));
const repository = new GitRepository(path.join(folder, 'origin.git'));
const github = new GitHubStandIn(repository, { 'adder.sh': PROGRAM, 'sequences/adds.yml': SEQUENCE });

function checkOut(name: string, commit: string): string {
  const cwd = path.join(folder, name);
  execFileSync('git', ['clone', '--quiet', repository.folder, cwd], { env: GIT_ENV });
  execFileSync('git', ['switch', '--quiet', '--detach', commit], { cwd, env: GIT_ENV });
  return cwd;
}

/** What a pull-request workflow would do. */
async function runSequences(commit: string): Promise<string> {
  const { status, stdout, stderr } = await sightloop(['run', '--display', 'virtual', '--size', '1280x720'], {
    cwd: checkOut(commit, commit),
  });
  console.log((stdout + stderr).trim().replace(/^/gm, '  check | '));
  return status === 0 ? 'success' : status === 1 ? 'failure' : 'cancelled';
}

const results = new Map<string, string>();
github.checksOf = (commit) => {
  if (!results.has(commit)) {
    results.set(commit, 'pending');
    void runSequences(commit).then((result) => results.set(commit, result));
  }
  return { runs: { sequences: results.get(commit)! } };
};

try {
  await github.listen();
  writeFileSync(path.join(folder, 'agent.sh'), AGENT);
  const loop = startSightloop(['loop'], {
    cwd: checkOut('checkout', 'main'),
    env: {
      GITHUB_API_URL: github.url,
      GITHUB_TOKEN: TOKEN,
      GITHUB_REPO: REPO,
      AGENT: 'command',
      AGENT_COMMAND: 'sh "$DEMO/agent.sh"',
      DEMO: folder,
      PROMPT: 'Improve the adder',
      REQUIRE_CHECKS: 'sequences',
      PROTECTED_PATHS: 'sequences/**',
      STATE_BRANCH: 'jules-state',
      POLL_INTERVAL_SECS: '2',
      MAX_ITERATIONS: '2',
    },
  });
  loop.child.stdout.pipe(process.stdout);
  loop.child.stderr.pipe(process.stderr);
  await loop.done;

  const outcomes = github.pulls.map(
    ({ number, branch, merges }) =>
      `PR #${number}: check ${results.get(repository.head(branch)!)}, ${merges.length > 0 ? 'merged' : 'left open'}`,
  );
  console.log(`\n${outcomes.join('\n')}`);
  const isAsMeant = outcomes.join() === 'PR #1: check success, merged,PR #2: check failure, left open';
  process.exitCode = isAsMeant ? 0 : 1;
} finally {
  github.close();
  rmSync(folder, { recursive: true, force: true });
}
