// The files and folders that a step names, which its program needs to see.
import { closeSync, lstatSync, openSync, readlinkSync, readSync, realpathSync } from 'node:fs';
import path from 'node:path';
import type { Environment } from '../../system/environment.js';
import { findOnPath } from '../virtual/requirements.js';

/** What lies beside `bin` in an installation, such as a virtual environment's or a version manager's. */
const INSTALLATION = ['bin', 'lib', 'lib64', 'libexec', 'share', 'pyvenv.cfg'];
const LONGEST_PATH = 4096;
const LONGEST_FIRST_LINE = 256;

/** Most of these do not exist, since any word may be a path. */
export function namedPaths(
  command: string | readonly string[],
  cwd: string,
  env: Environment,
  searchPath: string | undefined,
): string[] {
  const words = typeof command === 'string' ? wordsOf(command) : command;
  const values = Object.values(env).flatMap((value) => (value?.includes('/') ? value.split(':') : []));
  const paths = [...words, ...words.map((word) => word.replace(/^[\w-]+=/, '')), ...values]
    .filter((word) => word !== '' && word.length < LONGEST_PATH)
    .map((word) => path.resolve(cwd, word));
  const programs = new Set<string>();
  const addProgram = (word: string): void => {
    const file = path.resolve(cwd, word);
    const found = word.includes('/')
      ? findOnPath(path.basename(file), path.dirname(file))
      : findOnPath(word, searchPath);
    if (found === undefined || programs.has(found)) return;
    programs.add(found);
    // Each link on the way has to be there too.
    const next = lstatSync(found).isSymbolicLink()
      ? [path.resolve(realpathSync(path.dirname(found)), readlinkSync(found))]
      : [realpathSync(found), ...interpreterOf(found)];
    next.forEach(addProgram);
  };
  // For the shell, any word may be a program.
  (typeof command === 'string' ? words : words.slice(0, 1)).forEach(addProgram);
  return [...new Set([cwd, ...paths, ...programs, ...[...programs].flatMap(installationOf)])];
}

/** The words of a script's first line, such as `/usr/bin/env` and `node`. */
function interpreterOf(program: string): string[] {
  const start = Buffer.alloc(LONGEST_FIRST_LINE);
  try {
    const file = openSync(program, 'r');
    readSync(file, start);
    closeSync(file);
  } catch {
    return []; // What may only be run is no script.
  }
  return wordsOf(/^#!([^\n\0]*)/.exec(start.toString())?.[1] ?? '');
}

function wordsOf(script: string): string[] {
  const words = script.match(/"[^"]*"|'[^']*'|[^\s"';&|<>()]+/g) ?? [];
  return words.map((word) => word.replace(/^["']|["']$/g, ''));
}

function installationOf(program: string): string[] {
  const folder = path.dirname(program);
  // A shim of pyenv, rbenv or the like runs its manager, which runs one of its versions.
  if (path.basename(folder) === 'shims') return [path.dirname(folder)];
  return path.basename(folder) === 'bin'
    ? INSTALLATION.map((name) => path.join(folder, '..', name))
    : [folder];
}
