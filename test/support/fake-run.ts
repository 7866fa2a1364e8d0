import { runSequence, watchRules } from '../../src/engine/run-sequence.js';
import { createRun } from '../../src/engine/run.js';
import { formatProblem } from '../../src/language/problem.js';
import { FakeProgram } from '../../src/testing/fake-program.js';
import { FakeWorld } from '../../src/testing/fake-world.js';
import { load } from './load.js';

export { FakeWorld, type Label } from '../../src/testing/fake-world.js';

/** Runs a sequence, or with `watch` its rules, on the fake world and its clock. */
export async function fakeRun(
  main: unknown,
  {
    world = new FakeWorld(),
    program = undefined,
    files = {},
    isStill = false,
    watch = undefined,
    ...options
  } = {},
) {
  const { sequence, errors, host } = await load(main, files, { vars: new Set(options.values?.keys()) });
  if (!sequence) throw new Error(errors.map(formatProblem).join('\n'));
  const events = [];
  const { desktop, vision, clock } = world;
  const run = createRun(
    {
      ...{ ...host, desktop, vision, clock, isStill },
      ...(program && { accessibility: { controls: program.controls }, threads: program.threads }),
      env: {},
      seed: '1',
      timeoutScale: 1,
      signal: new AbortController().signal,
      emit: (event) => events.push({ ...event, at: clock.now() }),
      ...options,
    },
    sequence,
  );
  run.variables.assign(options.values);
  const outcome = await (watch ? watchRules(run, watch) : runSequence(run));
  await run.programs.stopAll();
  const of = (type: string) => events.filter((event) => event.type === type);
  return {
    ...outcome,
    world,
    events,
    of,
    code: outcome.failure?.code,
    elapsedMs: world.clock.now(),
    logs: of('log').map(({ text }) => text),
    inputs: of('input').map(({ input }) => input),
    decisions: of('iterationEnd').map(({ decision }) => decision),
    /** The last end of the block at this path. */
    block: (path = 'steps[0]') => of('blockEnd').findLast(({ block }) => block.place.path === path),
  };
}

/** Runs steps on a fake program. `widgets` may be a function of the program, for their handlers to use. */
export async function onProgram(widgets, steps: string, { takesPings = true, header = '', ...options } = {}) {
  const world = new FakeWorld();
  const program = new FakeProgram(world, [], takesPings);
  program.add(typeof widgets === 'function' ? widgets(program) : widgets, { x: 20, y: 20 });
  const run = await fakeRun(`${header}\nsteps: ${steps}`, { world, program, ...options });
  return { ...run, program, log: program.log, message: run.failure?.message };
}

export function worldShowing(screen: FakeWorld['screen'], settings = {}) {
  return Object.assign(new FakeWorld(), { screen }, settings);
}
