// The whole loop with no account: `npm run demo:loop`. GitHub is a stand-in on loopback, the agent is a shell
// script, and the check of each pull request is a real sequence on a virtual display.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { globSync } from 'tinyglobby';
import { sightloop, startSightloop } from '../test/support/cli.js';
import { zipOf, type Checks } from '../test/support/stand-ins/github-checks.js';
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

// Its change turns the sum into a difference. It mends that only if it is shown the wrong total, and a picture.
const AGENT = `set -e
if [ -z "$LOOP_REPAIR" ]; then
  sed -i -e '1i echo Welcome' -e 's/a + b/a - b/' adder.sh
  echo 'I added a greeting and reworked the arithmetic.'
  exit
fi
echo 'I was told:'
grep -E '^ +(Sequence|At|Wanted|Nearest miss):' "$LOOP_FEEDBACK_DIR/feedback.md"
echo 'and was given:' $(ls "$LOOP_FEEDBACK_DIR")
grep -q 'Nearest miss:.*Total 38' "$LOOP_FEEDBACK_DIR/feedback.md"
test -s "$LOOP_FEEDBACK_DIR/failure-1-screen.png"
sed -i 's/a - b/a + b/' adder.sh
echo 'The screen shows 40 - 2, so I made it a sum again.'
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

/** What a pull-request workflow would do: run the sequences, keep the log, and upload the results. */
async function runSequences(commit: string): Promise<Checks> {
  const cwd = checkOut(commit, commit);
  const { status, stdout, stderr } = await sightloop(['run', '--display', 'virtual', '--size', '1280x720'], {
    cwd,
  });
  const log = stdout + stderr;
  console.log(log.trim().replace(/^/gm, '  check | '));
  const results = path.join(cwd, 'sightloop-results');
  const files = globSync('**', { cwd: results }).map((name) => [
    name,
    readFileSync(path.join(results, name)),
  ]);
  return {
    runs: { sequences: status === 0 ? 'success' : 'failure' },
    jobs: {
      sequences: {
        log,
        artifacts: [{ name: 'sightloop-sequences', zip: await zipOf(Object.fromEntries(files)) }],
      },
    },
  };
}

const checks = new Map<string, Checks>();
github.checksOf = (commit) => {
  if (!checks.has(commit)) {
    checks.set(commit, { runs: { sequences: 'pending' } });
    void runSequences(commit).then((result) => checks.set(commit, result));
  }
  return checks.get(commit)!;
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
      AGENT_COMMAND: 'sh "$DEMO/agent.sh"',
      DEMO: folder,
      PROMPT: 'Improve the adder',
      STATE_BRANCH: 'jules-state',
      POLL_INTERVAL_SECS: '2',
      CHECKS_SETTLE_SECS: '2',
      REPAIR_ATTEMPTS: '2',
      MAX_ITERATIONS: '1',
    },
  });
  loop.child.stdout.pipe(process.stdout);
  loop.child.stderr.pipe(process.stderr);
  await loop.done;

  const results = [...checks.values()].map(({ runs }) => `check ${runs!.sequences}`);
  const story = `${results.join(', repair, ')}, ${github.pulls[0]?.merges.length ? 'merged' : 'not merged'}`;
  console.log(`\nPR #1: ${story}`);
  process.exitCode = story === 'check failure, repair, check success, merged' ? 0 : 1;
} finally {
  github.close();
  rmSync(folder, { recursive: true, force: true });
}
