// What a session can be asked besides running steps.
import type { Condition, Searchable } from '../language/model.js';
import type { Match } from '../vision/vision.js';
import type { Context } from './context.js';
import { Miss } from './halt.js';
import { checkOnce, observe, untilConclusive } from './observe.js';
import { inReadingOrder } from './sight/choice.js';
import { notThere, plainly, type Judgement } from './sight/judgement.js';
import { search } from './sight/search.js';

export async function holdsNow(condition: Condition, context: Context): Promise<boolean> {
  return (await untilConclusive(() => checkOnce(condition, context, { isFinal: () => true }), context)).holds;
}

export async function matchesNow(target: Searchable, context: Context): Promise<readonly Match[]> {
  let matches: readonly Match[] = [];
  const need = { state: 'started', outlastsLag: target.kind === 'role' } as const;
  const look = async (): Promise<Judgement> => {
    const found = await observe(context, {
      see: (viewpoint) => search(target, viewpoint),
      first: need,
      needs: () => need,
    });
    matches = found instanceof Miss ? [] : found.all;
    return found instanceof Miss ? notThere(found) : plainly(true, '');
  };
  await untilConclusive(look, context);
  return inReadingOrder(matches);
}
