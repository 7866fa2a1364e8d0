// Workflows name these. A later release may add to them, but not remove one or change its default.
import { expect, test } from 'vitest';
import { METADATA } from '../action/runner.js';

const DEFAULTS = {
  mode: 'run',
  path: 'sequences',
  display: 'auto',
  retries: '0',
  workers: '1',
  'timeout-scale': '1',
  out: 'sightloop-results',
  install: 'true',
  'allow-forks': 'false',
  comment: 'false',
  'github-token': '${{ github.token }}',
};

const WITHOUT_DEFAULT = `
  size vars tags shard duration remote remote-token artifact-name
  jules-api-key github-repo target-branch prompt prompts execution-timeout-secs retry-max retry-base-secs
  poll-interval-secs poll-initial-delay-secs quota-daily-limit dry-run agent agent-command require-checks
  checks-settle-secs checks-timeout-secs protected-paths merge-method max-iterations run-budget-secs state-branch
  jules-api-url github-api-url github-graphql-url resume`.match(/\S+/g)!;

const OUTPUTS = 'status passed failed result-file artifact-url paused pause-reason merged'.split(' ');

test('the inputs of the first release remain, with their defaults, and none is required', () => {
  const inputs = Object.entries<{ default?: string; required?: boolean }>(METADATA.inputs);
  expect(Object.fromEntries(inputs.map(([name, input]) => [name, input.default ?? '']))).toMatchObject({
    ...DEFAULTS,
    ...Object.fromEntries(WITHOUT_DEFAULT.map((name) => [name, ''])),
  });
  expect(inputs.filter(([, { required }]) => required)).toEqual([]);
});

test('the outputs of the first release remain', () => {
  expect(Object.keys(METADATA.outputs)).toEqual(expect.arrayContaining(OUTPUTS));
});
