import { spawnSync, type SpawnSyncReturns } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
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
  status: string;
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

const TREE = '40000';

/**
 * A real bare repository, which can also be cloned and pushed to by its folder. Git does the diffs and
 * merges; refs and objects are files in git's own format, since a process for each is slow.
 */
export class GitRepository extends Repository {
  private readonly answers = new Map<string, SpawnSyncReturns<Buffer>>();

  constructor(readonly folder: string) {
    super();
    for (const name of ['objects', 'refs']) mkdirSync(path.join(folder, name), { recursive: true });
    write(path.join(folder, 'HEAD'), 'ref: refs/heads/main\n');
    write(path.join(folder, 'config'), '[core]\nbare = true\n');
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
    const [header] = this.readObject(sha, 'commit').toString().split('\n\n');
    const [tree, ...parents] = header.match(/(?<=^(tree|parent) )\w+/gm)!;
    return { tree, parents };
  }

  tree(sha: string, recursive: boolean): TreeEntry[] {
    return [...this.entriesOf(sha)].flatMap(([name, { mode, sha }]): TreeEntry[] => {
      if (mode !== TREE) return [{ path: name, type: 'blob', sha }];
      const below = recursive ? this.tree(sha, true) : [];
      return [
        { path: name, type: 'tree', sha },
        ...below.map((each) => ({ ...each, path: `${name}/${each.path}` })),
      ];
    });
  }

  blob(sha: string) {
    return this.readObject(sha, 'blob');
  }

  writeTree(base: string | undefined, changes: Changes): string {
    const entries = this.entriesOf(base);
    const folders = new Map<string, Changes>();
    for (const [file, contents] of Object.entries(changes)) {
      const [name, ...rest] = file.split('/');
      if (rest.length > 0) folders.set(name, { ...folders.get(name), [rest.join('/')]: contents });
      else if (contents === null) entries.delete(name);
      else entries.set(name, { mode: '100644', sha: this.writeObject('blob', Buffer.from(contents)) });
    }
    for (const [name, inside] of folders) {
      const sha = this.writeTree(
        entries.get(name)?.mode === TREE ? entries.get(name)!.sha : undefined,
        inside,
      );
      if (this.entriesOf(sha).size > 0) entries.set(name, { mode: TREE, sha });
      else entries.delete(name);
    }
    const records = [...entries].map(([name, { mode, sha }]) => ({
      order: Buffer.from(mode === TREE ? `${name}/` : name),
      bytes: Buffer.concat([Buffer.from(`${mode} ${name}\0`), Buffer.from(sha, 'hex')]),
    }));
    records.sort((a, b) => a.order.compare(b.order));
    return this.writeObject('tree', Buffer.concat(records.map(({ bytes }) => bytes)));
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
    if (this.isAncestor(base, head)) return this.commit(head).tree;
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
    return [...listing.matchAll(/(?:R\d+\0([^\0]+)|([ADMT]))\0([^\0]+)\0/g)].map(
      ([, previous_filename, letter, filename]) => ({
        filename,
        status: { A: 'added', D: 'removed', M: 'modified', T: 'changed' }[letter] ?? 'renamed',
        previous_filename,
      }),
    );
  }

  private entriesOf(tree: string | undefined) {
    const records = tree ? this.readObject(tree, 'tree').toString('latin1') : '';
    return new Map(
      [...records.matchAll(/(\d+) ([^\0]+)\0([^]{20})/g)].map(([, mode, name, sha]) => [
        Buffer.from(name, 'latin1').toString(),
        { mode, sha: Buffer.from(sha, 'latin1').toString('hex') },
      ]),
    );
  }

  private objectFile(sha: string) {
    return path.join(this.folder, 'objects', sha.slice(0, 2), sha.slice(2));
  }

  private readObject(sha: string, type: string) {
    if (!existsSync(this.objectFile(sha))) return this.ask(['cat-file', type, sha]).stdout;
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
