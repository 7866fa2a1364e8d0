import type { Action, Click, Program, Template } from '../model.js';
import type { Field } from '../source/field.js';
import { parseChord, parseModifiers } from '../values.js';
import { isOneOf, type StepKey } from '../vocabulary.js';
import { lowerCondition, lowerRegion, lowerTarget } from './conditions.js';
import type { Scope } from './scope.js';

const DEFAULT_NOTCHES = 3;
const DEFAULT_STILL_MS = 500;

type Lower = (value: Field, step: Field, scope: Scope) => Action;

export const ACTIONS: Record<StepKey, Lower> = {
  click: click('click', 'left', 1),
  doubleClick: click('doubleClick', 'left', 2),
  rightClick: click('rightClick', 'right', 1),
  hover: click('hover', 'left', 0),
  drag: (value, step, scope) => ({
    kind: 'drag',
    from: lowerTarget(value.get('from'), scope),
    to: lowerTarget(value.get('to'), scope),
    hold: hold(step, scope),
  }),
  scroll: (value, step, scope) => {
    const direction = (value.get('direction') ?? value).text;
    return {
      kind: 'scroll',
      direction: isOneOf(['up', 'left', 'right'], direction) ? direction : 'down',
      amount: value.get('amount')?.number ?? DEFAULT_NOTCHES,
      at: value.get('at') && lowerTarget(value.get('at'), scope),
      hold: hold(step, scope),
    };
  },
  type: (value, step, scope) => ({
    kind: 'type',
    text: text(value, scope),
    intervalMs: step.get('intervalMs')?.number,
  }),
  press: (value, step, scope) => ({
    kind: 'press',
    chords: chords(value, scope),
    intervalMs: step.get('intervalMs')?.number,
  }),
  expect: (value, _, scope) => ({ kind: 'expect', condition: lowerCondition(value, scope) }),
  waitStill: (value, _, scope) => ({
    kind: 'waitStill',
    forMs: (value.get('forMs') ?? value).number ?? DEFAULT_STILL_MS,
    region: lowerRegion(value.get('region'), scope),
  }),
  sleep: (value) => ({ kind: 'sleep', ms: value.number ?? 0 }),
  read: (value, _, scope) => ({
    kind: 'read',
    region: lowerRegion(value.get('region'), scope),
    as: scope.declare(value.get('as')?.text) ?? '',
    language: value.get('language')?.text,
  }),
  screenshot: (value, _, scope) => ({ kind: 'screenshot', title: scope.template(value) }),
  focus: (value, _, scope) => ({ kind: 'focus', title: scope.template(value) }),
  launch: (value, step, scope) => ({ kind: 'launch', program: program(value, step, scope) }),
  run: (value, step, scope) => ({
    kind: 'run',
    program: program(value, step, scope),
    as: scope.declare(step.get('as')?.text),
  }),
  set: (value, _, scope) => ({ kind: 'set', values: assignments(value, scope) }),
  log: (value, _, scope) => ({ kind: 'log', text: text(value, scope) }),
  fail: (value, _, scope) => ({ kind: 'fail', text: text(value, scope) }),
  commandId: (value, step, scope) => {
    scope.lookUp('commands', value);
    return { kind: 'commandId', id: value.text ?? '', with: assignments(step.get('with'), scope) };
  },
  break: control('break'),
  continue: control('continue'),
};

function click(kind: Click['kind'], button: Click['button'], clicks: number): Lower {
  return (value, step, scope) => ({
    kind,
    button,
    clicks,
    target: lowerTarget(value, scope),
    hold: hold(step, scope),
  });
}

function control(kind: 'break' | 'continue'): Lower {
  return (value, step, scope) => {
    if (!scope.enclosing.loop) {
      step.keyError(
        'CONTROL_OUTSIDE_LOOP',
        `"${kind}" is not inside a loop. Move it into a loop's "steps", or use "if".`,
      );
    }
    return { kind, condition: value === step || value.isNull ? undefined : lowerCondition(value, scope) };
  };
}

/** Nothing after the key is more likely a slip (`type: #1`) than a wish for empty text, which is `""`. */
function text(value: Field, scope: Scope): Template {
  if (value.text === '' && value.isNull) {
    value.error(
      'INVALID_VALUE',
      `"${value.key ?? ''}" has no value. Text that is empty or starts with # needs quotes.`,
    );
  }
  return scope.template(value);
}

function chords(value: Field, scope: Scope): Template[] {
  const [first, second] = value.items;
  // A tap of alt opens a menu, but one of these alone seldom does anything.
  if (second && /^(ctrl|shift|mod)$/i.test(first?.text ?? '')) {
    const together = value.items.map(({ text }) => text).join('+');
    value.warn(
      'INVALID_VALUE',
      `the keys of a list are pressed in turn. For all at once, write ${together}.`,
    );
  }
  return value.oneOrMore.map((chord) => scope.template(chord, parseChord));
}

function hold(step: Field, scope: Scope): Template[] {
  return step.get('hold')?.oneOrMore.map((keys) => scope.template(keys, parseModifiers)) ?? [];
}

function assignments(field: Field | undefined, scope: Scope): Map<string, Template> {
  for (const name of field?.keys ?? []) scope.declare(name);
  return scope.templates(field);
}

function program(value: Field, step: Field, scope: Scope): Program {
  scope.mentions.programs.push(value);
  const cwd = step.get('cwd');
  return {
    command: value.text ?? value.items.map((argument) => scope.template(argument)),
    env: scope.templates(step.get('env')),
    cwd: { path: cwd ? scope.template(cwd) : '.', folder: value.source.folder },
  };
}
