import type { Sequence } from '../language/model.js';
import type { Environment } from '../system/environment.js';
import { redactor, wordsOf, type Redact } from '../system/redact.js';

/** These hold words of Sightloop's own, or parts of the model, by which listeners tell things apart. */
// prettier-ignore
const UNMASKED_KEYS = new Set([
  'type', 'kind', 'code', 'status', 'outcome', 'role', 'decision', 'branch', 'stopReason', 'direction', 'button',
  'step', 'block', 'rule', 'place',
]);
/** A shorter password, such as `x` or `admin`, stands in other texts by chance. */
export const SHORTEST_DISTINCT = 6;
/** What a search found in place of its target, which may be a secret that was misread. */
const MISREAD_KEYS = new Set(['nearest', 'candidates']);

/**
 * Knows the secrets of a host, and takes them out of all that leaves its sessions. Every text is masked unless its
 * key is listed above, so a field that is added to an event or a look is safe without further thought.
 */
export class SecretMask {
  private readonly secrets = new Map<string, string>();
  /** The path of a baseline has these, whatever its sequence says. */
  private readonly publicWords = new Set(['snapshots', process.platform, 'png']);
  private redact?: Redact;
  /** Listeners know a failure that they have seen before by its identity. */
  private copies = new WeakMap<object, unknown>();

  add(name: string, value: string | undefined): void {
    if (!value || this.secrets.get(name) === value) return;
    this.secrets.set(name, value);
    // Steps may have spelled it out before it was known to be a secret.
    for (const word of wordsOf(value, [])) this.publicWords.delete(word);
    [this.redact, this.copies] = [undefined, new WeakMap()];
  }

  /** Adds the secrets that the sequences declare. They stay secret for later ones, whose programs inherit them. */
  learn(sequences: readonly Sequence[], values: Environment): void {
    for (const name of sequences.flatMap(({ secrets }) => secrets))
      if (Object.hasOwn(values, name)) this.add(name, values[name]);
    const texts = new Set(sequences.flatMap(({ sources }) => [...sources].flat()));
    for (const text of texts) this.allowWordsOf(text);
  }

  /** Adds a password that was seen being typed beside this text of a sequence, unless it is too short to tell from other words. */
  addTyped(name: string, value: string, sequenceText: string): void {
    if (value.length < SHORTEST_DISTINCT) return;
    this.add(name, value);
    this.allowWordsOf(sequenceText);
  }

  /** Whether nothing in it is secret. */
  readonly isPublic = (value: unknown): boolean => this.data(value) === value;

  readonly text = (text: string): string => this.current()(text);

  /** Gives the value itself if nothing in it is secret, and otherwise a masked copy. */
  data<T>(value: T): T {
    return this.secrets.size === 0 ? value : (this.masked(value, this.current()) as T);
  }

  /** Masks it in place, so that it keeps its class. */
  error(error: unknown): unknown {
    if (!(error instanceof Error)) return this.data(error);
    for (const key of ['message', 'stack'] as const) {
      const masked = this.data(error[key]);
      if (masked !== error[key]) Object.defineProperty(error, key, { value: masked });
    }
    return error;
  }

  private allowWordsOf(text: string): void {
    for (const word of wordsOf(text, this.secrets.values())) this.publicWords.add(word);
  }

  private current(): Redact {
    return (this.redact ??= redactor(this.secrets.values(), this.publicWords));
  }

  private masked(value: unknown, redact: Redact): unknown {
    if (typeof value === 'string') return redact(value);
    if (typeof value !== 'object' || value === null || ArrayBuffer.isView(value)) return value;
    if (this.copies.has(value)) return this.copies.get(value);
    const changes = Object.entries(value).flatMap(([key, inner]: [string, unknown]) => {
      if (UNMASKED_KEYS.has(key)) return [];
      const masked = this.masked(inner, MISREAD_KEYS.has(key) ? (redact.loosely ?? redact) : redact);
      return Object.is(masked, inner) ? [] : [[key, masked] as const];
    });
    if (changes.length === 0) return value;
    const copy = Object.assign(
      Array.isArray(value) ? value.slice() : { ...value },
      Object.fromEntries(changes),
    );
    this.copies.set(value, copy);
    return copy;
  }
}
