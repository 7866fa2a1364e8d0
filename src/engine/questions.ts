// What a session can be asked besides running steps.
import type { Condition, Searchable } from '../language/model.js';
import type { Match } from '../vision/vision.js';
import type { Context } from './context.js';
import { Miss } from './halt.js';
import { checkOnce, observe, untilConclusive } from './observe.js';
import { shownName } from './sight/control-names.js';
import { isControl } from './sight/controls.js';
import { allMatches } from './sight/counts.js';
import { notThere, plainly, type Judgement } from './sight/judgement.js';
import type { Viewpoint } from './sight/viewpoint.js';

export async function holdsNow(condition: Condition, context: Context): Promise<boolean> {
  return (await untilConclusive(() => checkOnce(condition, context, { isFinal: () => true }), context)).holds;
}

/** With their values. */
export function matchesNow(target: Searchable, context: Context): Promise<readonly Match[]> {
  return everyMatch(target, context, async (viewpoint) => {
    const matches = await allMatches(target, { ...viewpoint, offscreen: false });
    if (matches instanceof Miss) return matches.isInconclusive ? matches : [];
    const withValue = async (match: Match): Promise<Match> => {
      const control =
        isControl(match) && match.control.offscreen && (await viewpoint.view.read(match.control));
      return control ? { ...match, ...{ control } } : match;
    };
    return Promise.all(matches.map(withValue));
  });
}

/** What `forEach` goes through. It waits for what the target is in, as a step would. */
export async function namesNow(target: Searchable, context: Context): Promise<string[]> {
  const matches = await everyMatch(target, context, (viewpoint) => allMatches(target, viewpoint));
  return matches.map((match) => (isControl(match) ? shownName(match.control) : (match.text ?? '')));
}

async function everyMatch(
  target: Searchable,
  context: Context,
  see: (viewpoint: Viewpoint) => Promise<readonly Match[] | Miss>,
): Promise<readonly Match[]> {
  let matches: readonly Match[] = [];
  const need = { state: 'started', outlastsLag: target.kind === 'role' || !!target.within } as const;
  const look = async (): Promise<Judgement> => {
    const found = await observe(context, {
      see,
      first: need,
      needs: () => need,
    });
    if (found instanceof Miss)
      return notThere(new Miss(found.complaint, { ...(found as object), isInconclusive: true }));
    matches = found;
    return plainly(true, '');
  };
  await untilConclusive(look, context);
  return matches;
}
