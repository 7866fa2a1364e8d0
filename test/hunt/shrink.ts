// Takes from a case all that it does not need to go wrong.
import type { Case, Probe, Query, Widget } from './form.js';
import { play, type Judged } from './play.js';
import type { Program } from './program.js';

const MOST_TRIES = 14;

/** The verdict on a case's last probe. */
export async function replay(program: Program, { form, probes }: Case): Promise<Judged> {
  let last: Judged;
  for await (const judged of play(program, form, probes)) last = judged;
  return last;
}

const wordsOf = (query?: Query) =>
  query ? [query.name, query.text, ...wordsOf(query.in), ...wordsOf(query.has)] : [];

/** The widgets that the probes name, with all that these cannot do without. */
function neededBy(probes: Probe[], widgets: Widget[]) {
  const words = probes.flatMap(({ after, step }) => [
    after,
    ...('target' in step
      ? wordsOf(step.target)
      : 'label' in step
        ? [step.label, ...wordsOf(step.in)]
        : step.entries),
  ]);
  return withNeeds(
    widgets.filter(({ text, alias }) => [text, alias].some((name) => name && words.includes(name))),
    widgets,
  );
}

function withNeeds(kept: Widget[], all: Widget[]): Widget[] {
  const needs = (one: Widget, other: Widget) =>
    [one.parent, one.label, one.reveals, ...(one.effects ?? []).map(({ change }) => change[0])].includes(
      other.id,
    ) ||
    other.label === one.id ||
    (['row', 'cell', 'listitem'].includes(other.type) && other.parent === one.id);
  const more = all.filter((other) => kept.includes(other) || kept.some((one) => needs(one, other)));
  return more.length === kept.length ? more : withNeeds(more, all);
}

/** Gives the case itself if it does not go wrong again, as one that rests on timing may not. */
export async function shrink(program: Program, whole: Case): Promise<Case> {
  let [best, tries] = [whole, 0];
  const attempt = async (candidate: Case) => {
    if (JSON.stringify(candidate) === JSON.stringify(best) || tries++ >= MOST_TRIES) return false;
    const isWrong = (await replay(program, candidate)).is === 'wrong';
    if (isWrong) best = candidate;
    return isWrong;
  };
  const keeping = (kept: Widget[]): Case => {
    const { widgets } = best.form;
    const needed = new Set([
      ...kept.filter((one) => widgets.includes(one)),
      ...neededBy(best.probes, widgets),
    ]);
    return { ...best, form: { ...best.form, widgets: withNeeds([...needed], widgets) } };
  };

  if (!(await attempt({ ...best, probes: best.probes.slice(-1) })))
    for (const probe of whole.probes.slice(0, -1).slice(0, MOST_TRIES / 2))
      await attempt({ ...best, probes: best.probes.filter((other) => other !== probe) });
  const kinds = best.probes.map(({ kind }) => kind);
  await attempt(keeping(best.form.widgets.filter(({ kind }) => kinds.includes(kind))));
  if (!(await attempt(keeping([]))))
    for (const widget of best.form.widgets.toReversed())
      await attempt(
        keeping(best.form.widgets.filter((other) => other !== widget && other.parent !== widget.id)),
      );
  return best;
}
