import { execFileSync, spawnSync, type SpawnSyncReturns } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { deflateSync, inflateSync } from 'node:zlib';

/** Contents by path; `null` deletes. */
export type Changes = Record<string, string | Buffer | null>;

export interface TreeEntry {
  path: string;
  type: 'blob' | 'tree';
  sha: string;
}

export interface ChangedFile {
  filename: string;
  previous_filename?: string;
}

/** What the GitHub stand-in keeps its branches in. */
export abstract class Repository {
  abstract head(branch: string): string | undefined;
  abstract setHead(branch: string, commit: string): void;
  abstract commit(sha: string): { tree: string; parents: string[] };
  abstract tree(sha: string, recursive: boolean): TreeEntry[];
  abstract blob(sha: string): Buffer;
  abstract writeTree(base: string | undefined, changes: Changes): string;
  abstract writeCommit(tree: string, parents: string[], message: string): string;
  /** `undefined` on a conflict. */
  abstract mergedTree(base: string, head: string): string | undefined;
  abstract changedFiles(base: string, head: string): ChangedFile[];

  /** Commits on a branch. A new branch starts at `from`, or else is an orphan. */
  push(branch: string, changes: Changes, from?: string) {
    const parent = this.head(branch) ?? (from && this.head(from));
    const tree = this.writeTree(parent && this.commit(parent).tree, changes);
    const commit = this.writeCommit(tree, parent ? [parent] : [], `Change ${branch}`);
    this.setHead(branch, commit);
    return commit;
  }

  isAncestor(older: string, newer: string): boolean {
    return older === newer || this.commit(newer).parents.some((parent) => this.isAncestor(older, parent));
  }

  files(branch: string): Record<string, string> {
    const head = this.head(branch);
    const blobs = head ? this.tree(this.commit(head).tree, true).filter(({ type }) => type === 'blob') : [];
    return Object.fromEntries(blobs.map(({ path, sha }) => [path, this.blob(sha).toString()]));
  }
}

/** Git that knows nothing of the developer's own configuration or repository. */
export const GIT_ENV = {
  PATH: process.env.PATH,
  GIT_CONFIG_GLOBAL: os.devNull,
  GIT_CONFIG_NOSYSTEM: '1',
  GIT_AUTHOR_NAME: 'Stand-in',
  GIT_AUTHOR_EMAIL: 'stand-in@localhost',
  GIT_COMMITTER_NAME: 'Stand-in',
  GIT_COMMITTER_EMAIL: 'stand-in@localhost',
};

/**
 * A real bare repository, which can also be cloned and pushed to by its folder. Git does the trees, diffs and
 * merges; refs and plain objects are files in git's own format, since a process for each is slow.
 */
export class GitRepository extends Repository {
  private readonly answers = new Map<string, SpawnSyncReturns<Buffer>>();

  constructor(readonly folder: string) {
    super();
    execFileSync('git', ['init', '--quiet', '--bare', '--template=', '--initial-branch=main', folder], {
      env: GIT_ENV,
    });
  }

  git(args: string[], input?: string | Buffer) {
    const { status, stdout, stderr } = this.spawn(args, input);
    if (status !== 0) throw new Error(`git ${args.join(' ')}: ${stderr}`);
    return stdout.toString().trimEnd();
  }

  head(branch: string) {
    const file = path.join(this.folder, 'refs/heads', branch);
    return existsSync(file) ? readFileSync(file, 'utf8').trim() : undefined;
  }

  setHead(branch: string, commit: string) {
    write(path.join(this.folder, 'refs/heads', branch), `${commit}\n`);
  }

  commit(sha: string) {
    const [header] = this.readObject(sha).toString().split('\n\n');
    const [tree, ...parents] = header.match(/(?<=^(tree|parent) )\w+/gm)!;
    return { tree, parents };
  }

  tree(sha: string, recursive: boolean) {
    const listing = this.ask(['ls-tree', '-z', ...(recursive ? ['-r', '-t'] : []), sha]).stdout.toString();
    return [...listing.matchAll(/\d+ (\w+) (\w+)\t([^\0]+)/g)].map(
      ([, type, sha, path]) => ({ path, type, sha }) as TreeEntry,
    );
  }

  blob(sha: string) {
    return this.readObject(sha);
  }

  writeTree(base: string | undefined, changes: Changes) {
    rmSync(path.join(this.folder, 'index'), { force: true });
    if (base) this.git(['read-tree', base]);
    const entries = Object.entries(changes).map(([file, contents]) =>
      contents === null
        ? `0 ${'0'.repeat(40)}\t${file}\0`
        : `100644 ${this.writeObject('blob', Buffer.from(contents))}\t${file}\0`,
    );
    this.git(['update-index', '-z', '--index-info'], entries.join(''));
    return this.git(['write-tree']);
  }

  writeCommit(tree: string, parents: string[], message: string) {
    const who = `${GIT_ENV.GIT_AUTHOR_NAME} <${GIT_ENV.GIT_AUTHOR_EMAIL}> ${Math.floor(Date.now() / 1000)} +0000`;
    const header = [
      `tree ${tree}`,
      ...parents.map((sha) => `parent ${sha}`),
      `author ${who}`,
      `committer ${who}`,
    ];
    return this.writeObject('commit', Buffer.from(`${header.join('\n')}\n\n${message}\n`));
  }

  mergedTree(base: string, head: string) {
    const { status, stdout, stderr } = this.ask(['merge-tree', '--write-tree', base, head]);
    if (status !== 0 && status !== 1) throw new Error(`git 2.38 or later is needed: ${stderr}`);
    return status === 0 ? stdout.toString().trim() : undefined;
  }

  changedFiles(base: string, head: string) {
    const listing = this.ask([
      'diff',
      '-z',
      '--name-status',
      '--find-renames',
      `${base}...${head}`,
    ]).stdout.toString();
    return [...listing.matchAll(/(?:R\d+\0([^\0]+)|[ADMT])\0([^\0]+)\0/g)].map(
      ([, previous_filename, filename]) => ({
        filename,
        previous_filename,
      }),
    );
  }

  private objectFile(sha: string) {
    return path.join(this.folder, 'objects', sha.slice(0, 2), sha.slice(2));
  }

  private readObject(sha: string) {
    if (!existsSync(this.objectFile(sha))) return this.ask(['cat-file', '-p', sha]).stdout;
    const object = inflateSync(readFileSync(this.objectFile(sha)));
    return object.subarray(object.indexOf(0) + 1);
  }

  private writeObject(type: string, contents: Buffer) {
    const object = Buffer.concat([Buffer.from(`${type} ${contents.length}\0`), contents]);
    const sha = createHash('sha1').update(object).digest('hex');
    if (!existsSync(this.objectFile(sha))) write(this.objectFile(sha), deflateSync(object));
    return sha;
  }

  /** For a question about objects, whose answer never changes. */
  private ask(args: string[]) {
    const question = args.join(' ');
    if (!this.answers.has(question)) this.answers.set(question, this.spawn(args));
    return this.answers.get(question)!;
  }

  private spawn(args: string[], input?: string | Buffer) {
    return spawnSync('git', args, { env: { ...GIT_ENV, GIT_DIR: this.folder }, input, maxBuffer: 2 ** 26 });
  }
}

function write(file: string, contents: string | Buffer) {
  mkdirSync(path.dirname(file), { recursive: true });
  writeFileSync(file, contents);
}
