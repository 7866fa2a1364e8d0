export class DisjointSets {
  private readonly parents: Int32Array;

  constructor(size: number) {
    this.parents = new Int32Array(size).fill(-1);
  }

  join(a: number, b: number): void {
    const first = this.root(a);
    const second = this.root(b);
    if (first !== second) this.parents[Math.max(first, second)] = Math.min(first, second);
  }

  /** The items of each set, in their given order. */
  group<Item>(items: readonly Item[]): Item[][] {
    const groups = new Map<number, Item[]>();
    items.forEach((item, index) => {
      const root = this.root(index);
      const group = groups.get(root);
      if (group) group.push(item);
      else groups.set(root, [item]);
    });
    return [...groups.values()];
  }

  private root(member: number): number {
    let root = member;
    for (let parent = this.parents[root] ?? -1; parent >= 0; parent = this.parents[root] ?? -1) root = parent;
    if (root !== member) this.parents[member] = root;
    return root;
  }
}
