/** Remembers the values most recently asked for. */
export class Recent<Value> {
  private readonly values = new Map<string, Value>();

  constructor(private readonly capacity: number) {}

  obtain(key: string, make: () => Value): Value {
    const value = this.values.get(key) ?? make();
    this.values.delete(key);
    this.values.set(key, value);
    for (const oldest of this.values.keys()) {
      if (this.values.size <= this.capacity) break;
      this.values.delete(oldest);
    }
    return value;
  }

  /** As `obtain`, but a failure is not remembered. */
  obtainAsync<Result>(
    this: Recent<Promise<Result>>,
    key: string,
    make: () => Promise<Result>,
  ): Promise<Result> {
    return this.obtain(key, () =>
      make().catch((error: unknown) => {
        this.values.delete(key);
        throw error;
      }),
    );
  }
}

/** What is known about each frame. It goes when the frame does. */
export class PerFrame<Value> {
  private readonly frames = new WeakMap<object, Recent<Value>>();

  constructor(private readonly capacity: number) {}

  of(frame: object): Recent<Value> {
    const known = this.frames.get(frame) ?? new Recent<Value>(this.capacity);
    this.frames.set(frame, known);
    return known;
  }
}
