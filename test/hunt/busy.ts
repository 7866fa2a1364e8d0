// One scene of the hunt, many times over: a click, up to 4 s of work, and then an error that must not be judged absent.
import type { Delay, Form, Probe } from './form.js';
import { play, type Judged } from './play.js';
import { Program } from './program.js';
import { Random } from './random.js';
import { inRow } from './stage.js';
import { TOOLKITS } from './toolkits.js';

const DELAYS: Delay[] = ['compute', 'sleep', 'child'];
const LONGEST_MS = 4000;
const ERROR = 'Fatal error';

export async function huntBusySpells(toolkit: string, seed: number, tries: number) {
  const random = new Random(`${seed} ${toolkit}`);
  const program = await Program.start(toolkit);
  const results: (Judged & { way: string })[] = [];
  try {
    while (results.length < tries) {
      const [delay, ms] = [DELAYS[results.length % DELAYS.length], random.between(0, LONGEST_MS)];
      const form: Form = {
        rightToLeft: false,
        widgets: [
          {
            id: 'go',
            type: 'button',
            text: 'Export',
            box: inRow(1, 40),
            effects: [{ delay, ms, change: ['error', 'shown', true] }],
          },
          { id: 'error', type: 'label', text: ERROR, box: inRow(2, 40), shown: false },
        ],
      };
      const byRole = TOOLKITS[toolkit].features.includes('tree') && random.oneIn(2);
      const target = byRole ? { role: 'label', name: ERROR } : { text: ERROR };
      const probe: Probe = { kind: 'busy', after: 'Export', step: { do: 'if', target, absent: true } };
      for await (const judged of play(program, form, [probe]))
        results.push({ ...judged, way: `${toolkit}, ${delay}` });
    }
    return results;
  } finally {
    await program.close();
  }
}
