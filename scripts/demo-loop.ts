// The whole loop with no account: `npm run demo:loop`. Exploring finds a fault in a real program, and the check of the
// pull request runs the finding's sequence. GitHub is a stand-in on loopback, and the agent is a shell script.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { globSync } from 'tinyglobby';
import { sightloop, startSightloop, type Options } from '../test/support/cli.js';
import { zipOf, type Checks } from '../test/support/stand-ins/github-checks.js';
import { GitHubStandIn, REPO, TOKEN } from '../test/support/stand-ins/github.js';
import { GIT_ENV, GitRepository } from '../test/support/stand-ins/repository.js';

const PROGRAM = `import gi
gi.require_version("Gtk", "3.0")
from gi.repository import Gtk

marks = [4, 5]

def average():
    return sum(marks) / len(marks)

window, row, answer = Gtk.Window(title="Marks"), Gtk.Box(spacing=8), Gtk.Label()
for name, act in {"Average": lambda: answer.set_text(str(average())), "Clear": marks.clear}.items():
    button = Gtk.Button(label=name)
    button.connect("clicked", lambda _, act=act: act())
    row.add(button)
row.add(answer)
window.add(row)
window.show_all()
Gtk.main()
`;

// It mends the program only if it is shown the exception.
const AGENT = `set -e
echo 'I was given:' $(ls "$LOOP_FEEDBACK_DIR")
grep '^ *ZeroDivisionError'
mkdir sequences
cp "$LOOP_FEEDBACK_DIR"/*.yml sequences
sed -i 's|len(marks)$|& if marks else 0|' marks.py
echo 'I made the average of no marks 0, and added the sequence.'
`;

const folder = mkdtempSync(path.join(os.tmpdir(), 'sightloop-demo-'));
const repository = new GitRepository(path.join(folder, 'origin.git'));
const github = new GitHubStandIn(repository, { 'marks.py': PROGRAM });

function checkOut(name: string, commit: string): string {
  const cwd = path.join(folder, name);
  execFileSync('git', ['clone', '--quiet', repository.folder, cwd], { env: GIT_ENV });
  execFileSync('git', ['switch', '--quiet', '--detach', commit], { cwd, env: GIT_ENV });
  return cwd;
}

/** What a pull-request workflow would do: run the sequences, keep the log, and upload the results. */
async function runSequences(commit: string): Promise<Checks> {
  const cwd = checkOut(commit, commit);
  const { status, stdout, stderr } = await sightloop(['run'], {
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

async function show(args: string[], options: Options): Promise<void> {
  console.log(`\n$ sightloop ${args.join(' ')}`);
  const { child, done } = startSightloop(args, options);
  child.stdout.pipe(process.stdout);
  child.stderr.pipe(process.stderr);
  await done;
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
  const cwd = checkOut('checkout', 'main');
  const flags = ['--max-failures', '1', '--seed', '1', '--size', '640x400'];
  await show(['explore', ...flags, '--', '/usr/bin/python3', 'marks.py'], { cwd });
  await show(['loop'], {
    cwd,
    env: {
      GITHUB_API_URL: github.url,
      GITHUB_TOKEN: TOKEN,
      GITHUB_REPO: REPO,
      AGENT_COMMAND: 'sh "$DEMO/agent.sh"',
      DEMO: folder,
      FINDINGS: 'sightloop-results',
      STATE_BRANCH: 'jules-state',
      POLL_INTERVAL_SECS: '1',
      REQUIRE_CHECKS: 'sequences',
    },
  });

  const added = Object.entries(repository.files('main')).filter(([name]) => name.startsWith('sequences/'));
  for (const [name, text] of added)
    console.log(`\nmain now has ${name}:\n${text.trim().replace(/^/gm, '  ')}`);
  const isMerged = github.pulls[0]?.merges.length === 1;
  console.log(`\nThe mend was ${isMerged ? 'merged' : 'not merged'}.`);
  process.exitCode = isMerged ? 0 : 1;
} finally {
  github.close();
  rmSync(folder, { recursive: true, force: true });
}
