import { escapeLog } from '../system/escape.js';
import { oneLine } from './wording.js';

const TONES = { bold: 1, dim: 2, red: 31, green: 32, yellow: 33 } as const;
const SPINNER = '⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏';
const REDRAW_MS = 200;
const WRAP_OFF = '\x1b[?7l';
const WRAP_ON = '\x1b[?7h';

export type Tone = keyof typeof TONES;
export type Line = readonly (readonly [text: string, tone?: Tone])[];

/** Prints lines that stay. On a terminal they are in colour, with status lines below them that are redrawn. */
export class Terminal {
  private readonly live: boolean;
  private readonly coloured: boolean;
  private timer?: NodeJS.Timeout;
  private drawn = 0;
  private ticks = 0;

  constructor(
    private readonly stream: NodeJS.WriteStream,
    private readonly status: () => string[],
  ) {
    this.live = stream.isTTY && process.env.TERM !== 'dumb';
    this.coloured = this.live && !process.env.NO_COLOR;
  }

  print(line: Line): void {
    const text = this.coloured
      ? line.map(([part, tone]) => paint(escapeLog(part), tone)).join('')
      : escapeLog(line.map(([part]) => part).join(''));
    if (this.live) this.redraw(`${text}\n`);
    else this.stream.write(`${text}\n`);
  }

  private redraw(above: string): void {
    const erase = this.drawn > 0 ? `\x1b[${this.drawn}F\x1b[J` : '';
    const spinner = SPINNER.charAt(this.ticks % SPINNER.length);
    const lines = this.status().slice(0, Math.max(1, (this.stream.rows || 24) - 2));
    // A status line that wrapped would leave a row behind each time it is erased.
    const below = lines.map((line) => `${WRAP_OFF}${spinner} ${escapeLog(oneLine(line))}${WRAP_ON}\n`);
    this.stream.write(erase + above + below.join(''));
    this.drawn = lines.length;
    if (lines.length > 0) {
      this.timer ??= setInterval(() => this.tick(), REDRAW_MS).unref();
    } else {
      clearInterval(this.timer);
      this.timer = undefined;
    }
  }

  private tick(): void {
    this.ticks++;
    this.redraw('');
  }
}

function paint(text: string, tone: Tone | undefined): string {
  return tone ? `\x1b[${TONES[tone]}m${text}\x1b[0m` : text;
}
