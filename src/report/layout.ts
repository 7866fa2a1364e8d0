export const DEFAULT_OUT = 'sightloop-results';

export const FILES = {
  result: 'result.json',
  events: 'events.jsonl',
  junit: 'junit.xml',
  summary: 'summary.md',
  report: 'report.html',
} as const;

/** What `explore` writes in place of result.json. */
export const EXPLORATION_FILE = 'explore.json';
