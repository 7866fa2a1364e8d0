// The faults of one visit, from what its programs print and how they end.
import type { Failure } from '../engine/events.js';
import { literal } from '../language/template.js';
import type { Written } from '../language/write.js';
import type { Box } from '../vision/geometry.js';
import type { Frame } from '../vision/vision.js';
import { MessageReader, type Message } from './messages.js';
import type { Kind } from './result.js';

export interface Picture {
  readonly frame: Frame;
  /** The part that has the program's windows. */
  readonly area?: Box;
}

export interface Fault {
  readonly kind: Kind;
  /** Equal for two sightings of one fault. */
  readonly cause: string;
  readonly headline: string;
  /** Its cause says only how it ended, so what was last done belongs to it. */
  readonly isBare?: boolean;
  /** Of a crash or a hang, whatever was printed before. */
  readonly how?: string;
  readonly output: string;
  /** The step that fails a run because of it, if the run would not fail by itself. */
  readonly check?: Written;
  /** Those that had been done after the start. */
  readonly steps: readonly Written[];
  readonly picture?: Picture;
}

/** Of each kind. A program that prints another message each time must not fill the memory. */
const MOST_MESSAGES = 50;

export class FaultLog {
  /** One for each cause, as they came. */
  readonly all: Fault[] = [];
  private readonly readers = new Map<string, MessageReader>();
  /** By their causes, those that have not been concluded from, with the names of their programs. */
  private readonly messages = new Map<string, { readonly message: Message; readonly program: string }>();
  private ending: Failure['ending'];

  constructor(private readonly redact: (text: string) => string) {}

  /** The program has crashed or hung. */
  get hasEnding(): boolean {
    return this.ending !== undefined;
  }

  /** A shell gives these statuses for a command that it cannot find or run. */
  get couldNotRun(): boolean {
    return /status 12[67]$/.test(this.ending?.how ?? '');
  }

  /** The end of what the programs have printed. */
  get output(): string {
    return [...this.readers.values()]
      .map(({ tail }) => tail)
      .join('')
      .trimEnd();
  }

  addOutput(program: string, text: string): void {
    const reader = this.readers.get(program) ?? new MessageReader(this.redact);
    this.readers.set(program, reader);
    for (const message of reader.add(text)) {
      const kinds = Array.from(this.messages.values(), (each) => each.message);
      const hasRoom = this.messages.delete(message.cause) || hasRoomFor(message.kind, kinds);
      if (hasRoom) this.messages.set(message.cause, { message, program });
    }
  }

  addEnding(ending: Failure['ending']): void {
    this.ending ??= ending;
  }

  /** Turns what has been added into faults. It waits until a step is over, since a message may be a crash's last words. */
  conclude(steps: readonly Written[], picture?: Picture): void {
    const { ending } = this;
    const messages = [...this.messages.values()];
    this.messages.clear();
    const note = (fault: Omit<Fault, 'steps' | 'picture'>): void => {
      const isKnown = this.all.some(
        ({ kind, cause }) => kind === fault.kind && (cause === fault.cause || !fault.check),
      );
      if (!isKnown) this.all.push({ ...fault, steps: [...steps], picture });
    };
    const last = messages.findLast(({ message }) => ending?.kind === 'crash' && message.kind !== 'critical');
    for (const { message, program } of messages) {
      const { kind, cause, headline, text } = message;
      if (kind === 'fatal' || message === last?.message || !hasRoomFor(kind, this.all)) continue;
      const sign = this.signOf(message);
      const check = { expect: { output: program, contains: literal(sign), mode: 'absent' } };
      note({ kind, cause, headline, output: text, check });
    }
    if (!ending) return;
    const { cause = ending.how, headline = ending.how } = last?.message ?? {};
    note({ kind: ending.kind, cause, headline, isBare: !last, how: ending.how, output: this.output });
  }

  /** The part that lasts, unless other lines have it too. Those would keep the check failing after the mend. */
  private signOf({ sign, headline, text }: Message): string {
    const others = this.output.split('\n').filter((line) => !text.includes(line));
    const isShared = others.some((line) => line.toLowerCase().includes(sign.toLowerCase()));
    return isShared && !headline.includes('***') ? headline : sign;
  }
}

function hasRoomFor(kind: string, among: readonly { readonly kind: string }[]): boolean {
  return among.filter((each) => each.kind === kind).length < MOST_MESSAGES;
}
