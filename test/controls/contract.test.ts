import { describe } from 'vitest';
import { holdsToContract } from './contract.js';

describe.each([
  ['GTK 3', 'atspi', 'virtual'],
  ['GTK 4', 'atspi', 'virtual'],
  ['Qt', 'atspi', 'virtual'],
  ['Swing', 'atspi', 'virtual'],
  ['Chromium', 'atspi', 'virtual'],
  ['Qt WebEngine', 'atspi', 'virtual'],
  ['GTK 3', 'xa11y', 'virtual'],
  ['Qt', 'xa11y', 'virtual'],
  ['GTK 3', 'atspi', 'wayland'],
  ['Qt', 'atspi', 'wayland'],
])('%s through %s on a %s display', (toolkit, source, display) =>
  holdsToContract(toolkit, source, { display }),
);
