// Here "GTK 4" is 4.18 and "Qt" is 6.8.
import { describe } from 'vitest';
import { holdsToContract } from '../controls/contract.js';

describe.each([
  ['GTK 4', 'virtual', 1],
  ['GTK 4.14', 'virtual', 1],
  ['GTK 4.22', 'virtual', 1],
  ['Qt', 'virtual', 1],
  ['GTK 4', 'wayland', 1.25],
  ['Qt', 'wayland', 1.5],
  ['GTK 4', 'virtual', 2],
  ['Qt', 'virtual', 1.25],
])('%s on a %s display at a scale of %d', (toolkit, display, scale) =>
  holdsToContract(toolkit, 'atspi', { display, scale, size: `${1024 * scale}x${800 * scale}` }),
);
