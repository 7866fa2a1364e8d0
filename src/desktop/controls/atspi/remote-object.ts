import type { LRUCache } from 'lru-cache';
import type { Call } from './bus.js';
import { STATE } from './constants.js';

/** A bus name and a path. */
export type Reference = readonly [string, string];

/** One program's answers. */
export interface Answers {
  /** Answers that hold for as long as their widget lives. Not for Qt, which gives a new widget a dead one's path. */
  readonly lasting?: LRUCache<string, number | string>;
  call<T>(call: Call): Promise<T>;
}

const MOST_CHARACTERS = 1_000_000;

/** An object on the accessibility bus. It is asked each question once. */
export class RemoteObject {
  readonly key: string;
  private readonly answers = new Map<string, Promise<unknown>>();

  constructor(
    protected readonly source: Answers,
    protected readonly reference: Reference,
  ) {
    this.key = reference.join('');
  }

  protected async stateBits(): Promise<(state: keyof typeof STATE) => boolean> {
    const words = await this.ask<number[]>('Accessible', 'GetState');
    return (state) => ((words[STATE[state] >> 5] ?? 0) & (1 << (STATE[state] & 31))) !== 0;
  }

  protected async text(): Promise<string | undefined> {
    if (!(await this.has('Text'))) return undefined;
    // GTK 4 does not take -1 for the end.
    const length = Math.min(await this.property<number>('Text', 'CharacterCount'), MOST_CHARACTERS);
    return length > 0 ? this.ask<string>('Text', 'GetText', 'ii', [0, length]) : '';
  }

  /** Toolkits keep these in single precision, which would make 0.1 into 0.10000000149. */
  protected async number(name: string): Promise<number> {
    const number = await this.property<number>('Value', name);
    return Number.isInteger(number) ? number : Number(number.toPrecision(7));
  }

  protected askOnce<T extends number | string>(
    owner: string,
    member: string,
    lasts?: (answer: T) => boolean,
  ): Promise<T> {
    return this.lasting(member, () => this.ask<T>(owner, member), lasts);
  }

  protected async lasting<T extends number | string>(
    question: string,
    ask: () => Promise<T>,
    lasts: (answer: T) => boolean = () => true,
  ): Promise<T> {
    const { lasting } = this.source;
    const known = lasting?.get(this.key + question) as T | undefined;
    if (known !== undefined) return known;
    const answer = await ask();
    if (lasts(answer)) lasting?.set(this.key + question, answer);
    return answer;
  }

  protected async actions(): Promise<string[]> {
    const length = (await this.has('Action')) ? await this.property<number>('Action', 'NActions') : 0;
    return Promise.all(
      Array.from({ length }, (_, index) => this.ask<string>('Action', 'GetName', 'i', [index])),
    );
  }

  /** Asking a node for an interface that it lacks makes GTK print a warning, or abort if warnings are fatal. */
  protected async has(name: string): Promise<boolean> {
    return (await this.ask<string[]>('Accessible', 'GetInterfaces')).includes(`org.a11y.atspi.${name}`);
  }

  protected async attribute(name: string): Promise<string | undefined> {
    return (await this.ask<Record<string, string>>('Accessible', 'GetAttributes'))[name];
  }

  protected property<T>(owner: string, name: string): Promise<T> {
    return this.remembered('org.freedesktop.DBus.Properties', 'Get', 'ss', [`org.a11y.atspi.${owner}`, name]);
  }

  protected ask<T>(owner: string, member: string, signature?: string, body?: unknown[]): Promise<T> {
    return this.remembered(`org.a11y.atspi.${owner}`, member, signature, body);
  }

  private remembered<T>(owner: string, member: string, signature?: string, body?: unknown[]): Promise<T> {
    const question = body ? `${member} ${body.join()}` : member;
    let answer = this.answers.get(question);
    if (!answer) {
      const [destination, path] = this.reference;
      answer = this.source.call({ destination, path, interface: owner, member, signature, body });
      this.answers.set(question, answer);
    }
    return answer as Promise<T>;
  }
}
