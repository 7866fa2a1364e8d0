import type { Accessibility } from '../desktop/controls/controls.js';
import type { Capability } from '../language/definition.js';
import { Halt } from './halt.js';

const LACKS: Record<Capability, string> = {
  display: 'no display is open',
  windows:
    'this display cannot tell its windows apart. Use text or an image in place of "focus" and "window"',
  windowManager:
    'this display cannot close, maximise, move or resize a window, or tell its state. Use the keys or the buttons that do',
  clipboard:
    'this display has no clipboard that Sightloop can reach. Use "type", and check the text where it is pasted',
  notifications: 'only a private display receives notifications. Use --display virtual or wayland',
  tray: 'only a private display has a tray that Sightloop can reach. Use --display virtual or wayland',
  opener: 'only a private display tells what was "opened". Use --display virtual or wayland',
  sandbox:
    'a "sandbox" needs a private display, since a program can reach all others on its display. Use --display virtual or wayland',
  controls: 'this display shows no accessibility trees, which "role", "check" and "uncheck" need',
};

/** The failure of a step that needs what the driver lacks. */
export function unsupported(need: Capability, { accessibility }: { accessibility?: Accessibility }): Halt {
  const why =
    need === 'controls' && accessibility && 'cause' in accessibility
      ? ` (${accessibility.cause}). ${accessibility.fix}`
      : '';
  return new Halt('UNSUPPORTED', LACKS[need] + why).fatal();
}
