import type { Desktop } from '../desktop/desktop.js';
import type { Key } from '../desktop/keys.js';
import { parseChord } from '../language/values.js';
import type { Input } from './protocol.js';

const NEVER = new AbortController().signal;

/** A key is released as soon as it is pressed, so that a page which goes away leaves none down. */
export async function sendLive(desktop: Desktop, input: Input): Promise<void> {
  const setKeys = async (keys: readonly Key[], state: 'down' | 'up'): Promise<void> => {
    for (const key of state === 'down' ? keys : keys.toReversed()) await desktop.setKey(key, state);
  };
  // After any motion over a list that has just opened, even to the same place, GTK takes the release for a choice.
  const isRelease = input.type === 'button' && input.state === 'up';
  if ('x' in input && !isRelease) await desktop.movePointer({ x: input.x, y: input.y });
  switch (input.type) {
    case 'move':
      return;
    case 'button':
      await setKeys(input.hold, 'down');
      await desktop.setButton(input.button, input.state);
      return setKeys(input.hold, 'up');
    case 'wheel':
      return desktop.scroll(input.direction, input.amount);
    case 'text':
      return desktop.type(input.text, { intervalMs: 0, signal: NEVER });
    case 'press': {
      const chord = parseChord(input.keys);
      await setKeys(chord, 'down');
      return setKeys(chord, 'up');
    }
  }
}
