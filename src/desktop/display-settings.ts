import { UsageError } from '../system/errors.js';
import type { Size } from '../vision/geometry.js';
import { isVnc, parseVncAddress, vncUrl } from './vnc/address.js';

export const DEFAULT_SIZE: Size = { width: 1920, height: 1080 };

export const FONTS = ['system', 'bundled'] as const;
export type Fonts = (typeof FONTS)[number];

export const THEMES = ['light', 'dark'] as const;
export type Theme = (typeof THEMES)[number];

/** What a sequence can ask of a virtual display. */
export type DisplayWishes = Pick<DisplaySettings, 'size' | 'fonts' | 'scale' | 'theme'>;

export interface DisplaySettings {
  /** `auto`, `virtual`, `wayland`, an X display such as `:1`, or `vnc://HOST:PORT`. */
  readonly display: string;
  /** Of a virtual display. Left out, they are the sequence's, or else the defaults. */
  readonly size?: Size;
  readonly fonts?: Fonts;
  /** How many pixels of the screen a program takes for one of its own. */
  readonly scale?: number;
  readonly theme?: Theme;
  readonly keepHome: boolean;
  /** Connects to the accessibility trees, and makes the programs that are launched show theirs. */
  readonly accessible?: boolean;
  /** A screenshot file that stands in for the display. */
  readonly screen?: string;
}

export interface RawDisplaySettings {
  readonly display?: string;
  readonly size?: string;
  readonly keepHome?: boolean;
  readonly screen?: string;
}

const SHORTEST_SIDE = 16;
const LONGEST_SIDE = 8192;

export function parseDisplaySettings(raw: RawDisplaySettings): DisplaySettings {
  const { display = 'auto', size, keepHome = false, screen } = raw;
  if (screen === '') throw new UsageError('screen is empty: name a PNG or JPEG file');
  return {
    display: parseDisplay(display),
    size: size === undefined ? undefined : parseDisplaySize(size),
    keepHome,
    screen,
  };
}

/** The display for a sequence that asks for this. What the caller has given wins. */
export function displayFor(given: DisplaySettings, asked: DisplayWishes): DisplaySettings {
  const { size = asked.size, fonts = asked.fonts, scale = asked.scale, theme = asked.theme } = given;
  return { ...given, size, fonts, scale, theme };
}

function parseDisplay(written: string): string {
  const display = written.trim().toLowerCase();
  if (/^(auto|virtual|wayland|:\d{1,5}(\.\d{1,2})?)$/.test(display)) return display;
  // Whatever holds an @ may hold a password, and must not be repeated below.
  if (isVnc(display) || display.includes('@')) return vncUrl(parseVncAddress(display));
  const example = /^\d+$/.test(display) ? display : '0';
  throw new UsageError(
    `display "${written}" is not auto, virtual, wayland, vnc://HOST:PORT or an X display such as :${example}`,
  );
}

export function parseDisplaySize(written: string): Size {
  const sides = /^(\d+)\s*[x×]\s*(\d+)$/i.exec(written.trim());
  if (!sides) throw new UsageError(`size "${written}" is not WIDTHxHEIGHT in pixels, such as 1920x1080`);
  const [width, height] = [Number(sides[1]), Number(sides[2])];
  if (Math.min(width, height) < SHORTEST_SIDE || Math.max(width, height) > LONGEST_SIDE) {
    throw new UsageError(
      `size "${written}" is out of range: each side must be from ${SHORTEST_SIDE} to ${LONGEST_SIDE} pixels`,
    );
  }
  return { width, height };
}
