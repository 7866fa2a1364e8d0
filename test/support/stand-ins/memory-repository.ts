import { Repository, type Changes } from './repository.js';

/** For the crash simulation alone, where a git process for each request would take many minutes. */
export class MemoryRepository extends Repository {
  private readonly heads = new Map<string, string>();
  private readonly commits = new Map<string, { tree: string; parents: string[] }>();
  private readonly trees = new Map<string, Map<string, string>>();
  private readonly blobs = new Map<string, Buffer>();
  private objects = 0;

  head = (branch: string) => this.heads.get(branch);
  setHead = (branch: string, commit: string) => void this.heads.set(branch, commit);
  commit = (sha: string) => this.commits.get(sha)!;
  blob = (sha: string) => this.blobs.get(sha)!;
  tree = (sha: string) =>
    [...this.trees.get(sha)!].map(([path, sha]) => ({ path, sha, type: 'blob' as const }));
  writeCommit = (tree: string, parents: string[]) => this.add(this.commits, { tree, parents });

  writeTree(base: string | undefined, changes: Changes) {
    const files = new Map(base ? this.trees.get(base) : []);
    for (const [path, contents] of Object.entries(changes)) {
      if (contents === null) files.delete(path);
      else files.set(path, this.add(this.blobs, Buffer.from(contents)));
    }
    return this.add(this.trees, files);
  }

  /** Knows no conflicts: each simulated change adds a file of its own. */
  mergedTree(base: string, head: string) {
    return this.add(this.trees, new Map([...this.filesOf(base), ...this.filesOf(head)]));
  }

  changedFiles(base: string, head: string) {
    return [...this.filesOf(head).keys()]
      .filter((path) => !this.filesOf(base).has(path))
      .map((filename) => ({ filename, status: 'added' }));
  }

  private filesOf(commit: string) {
    return this.trees.get(this.commit(commit).tree)!;
  }

  private add<T>(kind: Map<string, T>, object: T) {
    const sha = (++this.objects).toString(16).padStart(40, '0');
    kind.set(sha, object);
    return sha;
  }
}
