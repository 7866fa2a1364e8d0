import type { StepOf } from '../../language/model.js';
import { quote } from '../../language/values.js';
import { Halt, Miss } from '../halt.js';
import type { StepAttempt } from '../step-attempt.js';

export async function stop({ launched, signal }: StepOf<'stop'>, attempt: StepAttempt): Promise<void> {
  const { run, deadline } = attempt.context;
  const program = run.programs.named.get(launched);
  if (!program) throw new Halt('INVALID_VALUE', `no program has been launched as ${quote(launched)} yet`);
  // A crash that the last input causes is not this step's doing. A program that has hung is stopped all the same.
  await run.rest.untilReady(deadline);
  await run.programs.untilExitsTold();
  await program.stop(`SIG${signal}`);
  run.rest.noteCause();
  const detail = `it has outlived SIG${signal}${signal === 'KILL' ? '' : '. Use "signal: KILL"'}`;
  const lives = new Miss(`program ${quote(launched)} did not end`, { detail, lookAgainMs: run.times.frame });
  await attempt.until(async () => {
    // One may have been started just then. After any other signal, such a one may be the program's own clean-up.
    if (signal === 'KILL') await program.stop('SIGKILL');
    return (await program.hasEnded()) || lives;
  });
}
