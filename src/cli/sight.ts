import { parseDisplaySettings, type RawDisplaySettings } from '../desktop/display-settings.js';
import { displayKind, whyNoDesktop } from '../desktop/open-display.js';
import type { Need } from '../language/definition.js';
import { createHost } from '../session/host.js';
import { withSession, type Session } from '../session/session.js';
import { codeOf, EnvironmentError, UsageError } from '../system/errors.js';
import { unlessAborted } from '../system/abort.js';
import { writeMakingFolder } from '../system/atomic-file.js';
import { type Box, intersection, wholeOf } from '../vision/geometry.js';
import { type Frame, LANGUAGE_CODES, SightError, type Vision } from '../vision/vision.js';
import { printError } from './output.js';

const BAD_PATH = ['EEXIST', 'EISDIR', 'ENAMETOOLONG', 'ENOENT', 'ENOTDIR'];

/** Captures the screen of a session that lasts as long as `look`. */
export function lookOnce<Result>(
  flags: RawDisplaySettings,
  signal: AbortSignal,
  look: (frame: Frame, vision: Vision, session: Session) => Promise<Result>,
  needs: ReadonlySet<Need> = new Set(['display']),
): Promise<Result> {
  const [display, host] = [parseDisplaySettings(flags), createHost(process.env)];
  return withSession({ host, display, signal, needs }, async (session) => {
    const { desktop, vision } = session;
    if (displayKind(display, host.env) === 'virtual') {
      const why = display.display === 'auto' ? whyNoDesktop(host.env) : undefined;
      printError(
        `warning: ${why ? `there is no desktop (${why}), so ` : ''}this looks at a new virtual display, which is empty. ` +
          'Name a screenshot with --screen, or a running X display with --display :N',
      );
    }
    return unlessAborted(signal, look(await desktop.capture(), vision, session)).catch((error: unknown) => {
      throw error instanceof SightError ? new EnvironmentError(error.message) : error;
    });
  });
}

export function save(file: string, picture: Uint8Array): Promise<void> {
  return writeMakingFolder(file, picture).catch((error: unknown) => {
    const isBadPath = error instanceof Error && BAD_PATH.includes(codeOf(error.cause) ?? '');
    throw isBadPath ? new UsageError(error.message) : error;
  });
}

export function parseRegion(text: string | undefined): Box | undefined {
  if (text === undefined) return undefined;
  const parts = text.split(',').map((part) => (/^\s*-?\d+\s*$/.test(part) ? Number(part) : NaN));
  const [x = NaN, y = NaN, width = 0, height = 0] = parts;
  if (parts.length === 4 && !parts.some(Number.isNaN) && width > 0 && height > 0)
    return { x, y, width, height };
  throw new UsageError(`--region "${text}" must be x,y,width,height in whole pixels, such as 0,0,800,600`);
}

/** The part of the region that is on the screen; all of the screen if there is no region. */
export function clipRegion(region: Box | undefined, frame: Frame): Box {
  if (!region) return wholeOf(frame);
  const clipped = intersection(region, wholeOf(frame));
  if (clipped) return clipped;
  const { x, y, width, height } = region;
  throw new UsageError(
    `--region ${x},${y},${width},${height} is wholly off the screen, which is ${frame.width}x${frame.height}`,
  );
}

export function parsePhrase(text: string): string {
  if (text.trim() === '') throw new UsageError('--text is empty. Give the words to look for');
  return text;
}

export function parseLanguage(text: string | undefined): string | undefined {
  if (text === undefined || LANGUAGE_CODES.test(text)) return text;
  throw new UsageError(`--language "${text}" is not a Tesseract code, such as deu or eng+fra`);
}

export function describeBox({ x, y, width, height }: Box): string {
  return `${x},${y} (${width}x${height})`;
}
