// The hunt in one program: forms and steps from a seed, each step judged by the program's own log.
import type { Case } from './form.js';
import { play, type Judged } from './play.js';
import { Program } from './program.js';
import { Random } from './random.js';
import { describeForm, isDue, KINDS, scenesFor } from './scenes.js';
import { shrink } from './shrink.js';
import { toolkitOf } from './toolkits.js';

export interface Finding extends Judged {
  case: Case;
}

interface Plan {
  toolkit: string;
  seed: number;
  steps: number;
  kinds?: string[];
  noTrees?: boolean;
  /** Whether a wrong step is worth the time that shrinking takes. */
  shrinks?: (finding: Finding) => boolean;
}

export async function* hunt(plan: Plan): AsyncGenerator<Finding> {
  const { toolkit, seed, steps, kinds = KINDS, noTrees, shrinks } = plan;
  const abilities = toolkitOf(toolkit, noTrees);
  const { scales } = abilities;
  if (scenesFor(abilities, kinds).length === 0) return;
  const random = new Random(`${seed} ${toolkit}`);
  const scale = scales.length > 0 && isDue('scales', kinds, random) ? random.pick(scales) : 1;
  const program = await Program.start(toolkit, scale, noTrees);
  try {
    for (let left = steps; left > 0;) {
      const { form, probes } = describeForm(random, abilities, kinds);
      for await (const judged of play(program, form, probes.slice(0, left))) {
        const finding = { ...judged, case: { toolkit, scale, noTrees, form, probes: judged.probes } };
        // After a wrong step `play` builds its form anew, so the program is free for other forms meanwhile.
        if (judged.is === 'wrong' && shrinks?.(finding)) finding.case = await shrink(program, finding.case);
        yield finding;
      }
      left -= probes.length;
    }
  } finally {
    await program.close();
  }
}
