import { createHash } from 'node:crypto';

/** Choices that follow from a seed alone. */
export class Random {
  private draws = 0;

  constructor(private readonly seed: string) {}

  between(least: number, most: number) {
    const hash = createHash('sha256').update(`${this.seed} ${this.draws++}`).digest();
    return least + (hash.readUInt32LE() % (most - least + 1));
  }

  oneIn(times: number) {
    return this.between(1, times) === 1;
  }

  pick<T>(items: readonly T[]) {
    return items[this.between(0, items.length - 1)];
  }

  shuffled<T>(items: readonly T[]) {
    const left = [...items];
    return items.map(() => left.splice(this.between(0, left.length - 1), 1)[0]);
  }
}
