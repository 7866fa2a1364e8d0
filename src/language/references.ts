// The checks that need the whole of a sequence: cycles, and variables and programs that nothing names.
import { nearestWord } from '../system/suggest.js';
import type { Mention, Mentions } from './scope.js';
import type { SequenceMentions } from './lower-sequence.js';
import type { Sequence } from './model.js';
import type { Field } from './source/field.js';
import { quote } from './values.js';

const BOX_PARTS = /\.(x|y|width|height)$/;

export function allMentions(parts: SequenceMentions): Mentions[] {
  return [parts.main, ...parts.vars.values(), ...parts.triggers.values(), ...parts.commands.values()];
}

export function checkCycles(parts: SequenceMentions, overridden: ReadonlySet<string>): void {
  reportCycles(parts.commands, (mentions) => mentions.commands, 'commands call each other');
  reportCycles(parts.triggers, (mentions) => mentions.triggers, 'triggers depend on each other');
  const vars = new Map([...parts.vars].filter(([name]) => !overridden.has(name)));
  reportCycles(vars, (mentions) => mentions.variables, 'variables depend on each other');
}

/** Walks with a stack of its own, since a chain of names can be far longer than the call stack. */
function reportCycles(
  graph: ReadonlyMap<string, Mentions>,
  edgesOf: (from: Mentions) => readonly Mention[],
  what: string,
): void {
  const finished = new Set<string>();
  const trail = new Map<string, Iterator<Mention, undefined>>();
  const stack: string[] = [];
  const enter = (name: string): void => {
    const mentions = graph.get(name);
    if (!mentions || finished.has(name)) return;
    trail.set(name, edgesOf(mentions).values());
    stack.push(name);
  };
  for (const start of graph.keys()) {
    enter(start);
    for (let name = stack.at(-1); name !== undefined; name = stack.at(-1)) {
      const edge = trail.get(name)?.next().value;
      if (!edge) {
        trail.delete(name);
        finished.add(name);
        stack.pop();
      } else if (trail.has(edge.name)) {
        const cycle = [...stack.slice(stack.indexOf(edge.name)).slice(-20), edge.name].join(' → ');
        edge.field.error(
          'CIRCULAR_REFERENCE',
          `these ${what} without end: ${cycle}. Remove one of the links.`,
        );
      } else enter(edge.name);
    }
  }
}

/** Commands and triggers that nothing uses may be meant for another file, with other variables. */
function reachable(parts: SequenceMentions): Set<Mentions> {
  const reached = new Set([parts.main]);
  for (const { commands, triggers } of reached) {
    for (const { name } of commands) reached.add(parts.commands.get(name) ?? parts.main);
    for (const { name } of triggers) reached.add(parts.triggers.get(name) ?? parts.main);
  }
  return reached;
}

export function checkVariables(
  sequence: Sequence,
  parts: SequenceMentions,
  given: ReadonlySet<string>,
  report: (field: Field, message: string) => void,
): void {
  const atStart = new Set([
    'tempDir',
    ...sequence.vars.keys(),
    ...parts.vars.keys(),
    ...sequence.secrets,
    ...given,
  ]);
  for (const [owner, { variables }] of parts.vars) {
    for (const { name, field } of given.has(owner) ? [] : variables) {
      if (!atStart.has(name)) report(field, unknown(name, atStart));
    }
  }
  const reached = [...reachable(parts)];
  const declared = new Set(reached.flatMap((mentions) => [...mentions.declared]));
  const known = new Set([...atStart, ...declared]);
  for (const mentions of reached) {
    for (const { name, field, enclosing } of mentions.variables) {
      if (known.has(name) || declared.has(name.replace(BOX_PARTS, ''))) continue;
      const loop = name === 'iterationIndex' ? 'loop' : /^item(\.|$)/.test(name) ? 'forEach' : undefined;
      // A command or a trigger sees the loop that it is used from, which only a run can tell.
      if (!loop) report(field, unknown(name, known));
      else if (mentions === parts.main && !enclosing[loop])
        report(field, `\${${name}} has a value only inside a ${loop}.`);
    }
  }
}

/** @param given The names of programs that earlier steps of the session have launched. */
export function checkProgramNames(
  parts: SequenceMentions,
  given: Iterable<string>,
  report: (field: Field, message: string) => void,
): void {
  const reached = [...reachable(parts)];
  const known = new Set([...given, ...reached.flatMap(({ launched }) => [...launched])]);
  for (const { name, field } of reached.flatMap(({ launchedUses }) => launchedUses)) {
    if (known.has(name)) continue;
    const nearest = known.size <= 1000 ? nearestWord(name, known) : undefined;
    const fix = nearest ? `Did you mean "${nearest}"?` : 'Put "as" with that name beside its "launch".';
    report(field, `no program is launched as ${quote(name)}. ${fix}`);
  }
}

function unknown(name: string, known: ReadonlySet<string>): string {
  const nearest = known.size <= 1000 ? nearestWord(name, [...known, 'iterationIndex']) : undefined;
  const fix = nearest
    ? `Did you mean "${nearest}"?`
    : 'Add it to "vars" or "secrets", pass --var, or write $${ for a literal ${.';
  return `nothing sets the variable ${quote(name)}. ${fix}`;
}
