// The hunt is only as good as its judge, so the judge is tried on logs whose verdict is plain.
import { expect, test } from 'vitest';
import type { Query, Step, Widget } from './form.js';
import { judge, type Outcome } from './oracle.js';
import { Random } from './random.js';
import { describeForm, KINDS } from './scenes.js';
import { see } from './seen.js';
import { TOOLKITS } from './toolkits.js';

const at = (x: number, y: number, width = 100, height = 30) => ({ x, y, width, height });
const WIDGETS: Widget[] = [
  { id: 'save', type: 'button', text: 'Save', box: at(0, 0) },
  { id: 'saveAll', type: 'button', text: 'Save all', box: at(110, 0) },
  { id: 'under', type: 'button', text: 'Delete', box: at(0, 50) },
  { id: 'half', type: 'button', text: 'Unpaid', box: at(110, 50) },
  { id: 'toast', type: 'cover', box: at(0, 45, 160, 40) },
  { id: 'twin1', type: 'button', text: 'Edit', box: at(0, 100) },
  { id: 'twin2', type: 'button', text: 'Edit', box: at(110, 100) },
  { id: 'list', type: 'scroller', box: at(0, 150, 100, 50) },
  { id: 'cut', type: 'button', parent: 'list', text: 'Row 1', box: at(0, 188) },
  { id: 'away', type: 'button', parent: 'list', text: 'Row 2', box: at(0, 220) },
  { id: 'billing', type: 'group', text: 'Billing', box: at(300, 0, 200, 50) },
  { id: 'clear1', type: 'button', parent: 'billing', text: 'Clear', box: at(300, 20) },
  { id: 'shipping', type: 'group', text: 'Shipping', box: at(300, 60, 200, 50) },
  { id: 'clear2', type: 'button', parent: 'shipping', text: 'Clear', box: at(300, 80) },
  { id: 'label', type: 'label', text: 'City', value: 'City', box: at(0, 300) },
  { id: 'city', type: 'textbox', label: 'label', limit: 4, value: '', box: at(110, 300) },
  { id: 'error', type: 'label', value: 'Failed', shown: false, box: at(0, 350) },
  {
    id: 'go',
    type: 'button',
    text: 'Go',
    box: at(110, 350),
    effects: [{ delay: 'sleep', ms: 900, change: ['error', 'shown', true] }],
  },
];

function verdictOn(step: Step, outcome: Outcome, got: string[], changes = {}, after?: string) {
  const screen = (changed: object) => {
    const states = new Map(WIDGETS.map((one) => [one.id, { shown: true, ...one, ...changed[one.id] }]));
    return see({ rightToLeft: false, widgets: WIDGETS }, { got: [], states });
  };
  const probe = { kind: 'plain', step, after };
  return judge({ probe, outcome, got, hasTree: true, before: screen({}), after: screen(changes) }).is;
}

const click = (name: string): Step => ({ do: 'click', target: { role: 'button', name } });
const there = (text: string, absent = false): Step => ({ do: 'expect', target: { text }, absent });
const holds = (target: Query, absent = false): Step => ({ do: 'expect', target, absent });
const rows = { role: 'button', name: { contains: 'row' } };
const clearIn = (name: string) => ({ role: 'button', name: 'Clear', in: { role: 'group', name } });
const fill = (value: string): Step => ({ do: 'fill', label: 'City', value });

test.each<[Step, Outcome, string[], string]>([
  [click('Save'), 'passed', ['save'], 'right'],
  [click('Save'), 'passed', [], 'wrong'],
  [click('Save'), 'passed', ['save', 'save'], 'wrong'],
  [click('Save'), 'failed', [], 'needless'],
  [{ do: 'click', target: { text: 'Save' } }, 'passed', ['saveAll'], 'wrong'],
  [click('Delete'), 'failed', [], 'right'],
  [click('Delete'), 'failed', ['toast'], 'wrong'],
  [click('Unpaid'), 'failed', [], 'right'],
  [click('Unpaid'), 'passed', ['half'], 'right'],
  [click('Edit'), 'passed', ['twin1'], 'wrong'],
  [click('Edit'), 'failed', [], 'right'],
  [click('Row 1'), 'failed', [], 'needless'],
  [click('Row 2'), 'failed', [], 'needless'],
  [there('Delete'), 'passed', [], 'wrong'],
  [there('Save', true), 'passed', [], 'wrong'],
  [there('Sav'), 'passed', [], 'wrong'],
  [there('Paid'), 'passed', [], 'right'],
  [there('Row 2', true), 'failed', [], 'needless'],
  [{ do: 'click', target: clearIn('Shipping') }, 'passed', ['clear2'], 'right'],
  [{ do: 'click', target: clearIn('Shipping') }, 'passed', ['clear1'], 'wrong'],
  [{ do: 'click', target: clearIn('Shipping') }, 'failed', [], 'needless'],
  [holds({ ...clearIn('Nowhere'), count: 0 }), 'passed', [], 'wrong'],
  [holds({ role: 'group', has: { role: 'button', name: 'Save' } }), 'passed', [], 'wrong'],
  [holds({ ...rows, count: 2 }), 'failed', [], 'needless'],
  [holds({ ...rows, count: 1 }), 'passed', [], 'wrong'],
  [holds({ ...rows, count: 1, offscreen: false }), 'passed', [], 'right'],
  [holds({ ...rows, names: ['Row 2', 'Row 1'] }), 'passed', [], 'wrong'],
  [holds({ ...rows, names: ['Row 1', { matches: '2$' }] }), 'failed', [], 'needless'],
  [holds({ role: 'button', name: 'Row 2' }, true), 'passed', [], 'wrong'],
  [holds({ role: 'button', name: 'Row 2', offscreen: false }, true), 'passed', [], 'right'],
  [fill('Rome'), 'failed', [], 'needless'],
  [fill('Paris'), 'failed', ['city'], 'right'],
])('%j %s, with input to %j, is %s', (step, outcome, got, verdict) => {
  expect(verdictOn(step, outcome, got)).toBe(verdict);
});

test('a fill is judged by what the program came to hold', () => {
  expect(verdictOn(fill('Rome'), 'passed', ['city'], { city: { value: 'Rome' } })).toBe('right');
  expect(verdictOn(fill('Paris'), 'passed', ['city'], { city: { value: 'Pari' } })).toBe('wrong');
});

test('a check after a click is judged by what the click led to', () => {
  const late = { error: { shown: true } };
  expect(verdictOn(there('Failed', true), 'passed', ['go'], late, 'Go')).toBe('wrong');
  expect(verdictOn(there('Failed'), 'passed', ['go'], late, 'Go')).toBe('right');
});

test('a seed always gives the same form, on whole pixels', () => {
  for (const toolkit of Object.values(TOOLKITS))
    for (let seed = 0; seed < 15; seed++) {
      const [first, again] = [0, 1].map(() => describeForm(new Random(`${seed}`), toolkit, KINDS));
      expect(again).toEqual(first);
      expect(first.form.widgets.flatMap(({ box }) => Object.values(box ?? {})).every(Number.isInteger)).toBe(
        true,
      );
      expect(JSON.stringify(first)).not.toContain('undefined');
    }
});
