import type { Command } from './command.js';

interface Entry {
  readonly summary: string;
  readonly load: () => Promise<{ readonly command: Command }>;
}

/** Each command is loaded on demand, so that none starts slowly for another's sake. */
export const COMMANDS: ReadonlyMap<string, Entry> = new Map<string, Entry>([
  ['run', { summary: 'Run sequences on a desktop', load: () => import('./commands/run.js') }],
  [
    'validate',
    { summary: 'Check sequences without a display', load: () => import('./commands/validate.js') },
  ],
  ['watch', { summary: "Run a file's rules until stopped", load: () => import('./commands/watch.js') }],
  [
    'explore',
    {
      summary: 'Use a program by itself, and keep each fault as a sequence',
      load: () => import('./commands/explore.js'),
    },
  ],
  [
    'studio',
    { summary: 'Record and mend a sequence in the browser', load: () => import('./commands/studio.js') },
  ],
  ['mcp', { summary: 'Let a coding agent use a desktop, over MCP', load: () => import('./commands/mcp.js') }],
  [
    'look',
    { summary: 'List the windows, controls and texts on a screen', load: () => import('./commands/look.js') },
  ],
  ['find', { summary: 'Look for images and text on a screen', load: () => import('./commands/find.js') }],
  ['snip', { summary: 'Cut an image from a screen', load: () => import('./commands/snip.js') }],
  [
    'accept',
    { summary: "Make a run's pictures the expected ones", load: () => import('./commands/accept.js') },
  ],
  ['merge', { summary: 'Join the results of shards', load: () => import('./commands/merge.js') }],
  [
    'serve',
    { summary: 'Take work over HTTP inside a desktop login', load: () => import('./commands/serve.js') },
  ],
  [
    'loop',
    {
      summary: 'Ask a coding agent for changes and merge what passes',
      load: () => import('./commands/loop.js'),
    },
  ],
  [
    'doctor',
    { summary: 'Check that this machine can run sequences', load: () => import('./commands/doctor.js') },
  ],
  ['init', { summary: 'Write a first sequence and a workflow', load: () => import('./commands/init.js') }],
]);
