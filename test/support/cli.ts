import { spawn } from 'node:child_process';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const DIST = path.resolve(process.env.SIGHTLOOP_DIST ?? path.join(ROOT, 'dist'));
export const CLI = path.join(DIST, 'cli.js');

export interface Options {
  cwd?: string;
  env?: Record<string, string | undefined>;
}

/** Tests never see the developer's own desktop, job or credentials. */
export function cleanEnvironment(extra = {}) {
  const foreign =
    /^(DISPLAY|WAYLAND_DISPLAY|XDG_SESSION_TYPE|GITHUB_|ACTIONS_|INPUT_|RUNNER_|JULES_|SIGHTLOOP_TOKEN)/;
  return {
    ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !foreign.test(name))),
    ...extra,
  };
}

/** Starts a script under Node. `seen` resolves once either stream has shown the text. */
export function startNode(args: string[], { cwd, env }: Options = {}) {
  const child = spawn(process.execPath, args, {
    cwd,
    env: cleanEnvironment(env),
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr'] as const) {
    child[name].setEncoding('utf8').on('data', (text) => {
      output[name] += text;
      child.emit('output');
    });
  }
  const done = new Promise<number | null>((resolve) => child.on('close', resolve)).then((status) => ({
    status,
    ...output,
    json: () => JSON.parse(output.stdout),
  }));
  const seen = (text: string) =>
    new Promise<void>((resolve, reject) => {
      const check = () => (output.stdout.includes(text) || output.stderr.includes(text)) && resolve();
      child.on('output', check);
      check();
      done.then(() => reject(new Error(`ended without "${text}":\n${output.stdout}${output.stderr}`)));
    });
  return { child, output, done, seen };
}

export const startSightloop = (args: string[], options?: Options) => startNode([CLI, ...args], options);

/** Runs the built command line to its end. */
export const sightloop = (args: string[], options?: Options) => startSightloop(args, options).done;
