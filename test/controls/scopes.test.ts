import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { IS_SLOW_LANE } from '../support/lane.js';
import { failure, openForm, printed } from './forms.js';

const TOOLKITS = IS_SLOW_LANE ? ['GTK 3', 'GTK 4', 'Qt', 'Chromium'] : ['GTK 3', 'Qt'];
const shipping = { role: 'group', name: 'Shipping' };
const invoice = (number) => ({ role: 'row', has: { role: 'cell', name: `Invoice ${number}` } });

test('through xa11y, scopes work, and what it cannot tell is no answer', async () => {
  vi.stubEnv('SIGHTLOOP_CONTROLS', 'xa11y');
  const session = await openForm('lists in GTK 3').finally(() => vi.unstubAllEnvs());
  onTestFinished(() => session.close());
  await session.run([
    { click: { role: 'cell', name: '3.00', in: invoice(3), offscreen: false } },
    printed('chose Invoice 3'),
    { expect: { role: 'row', name: 'Name Amount', mode: 'absent', offscreen: false } },
  ]);
  const why = async (condition) => (await failure(session, { expect: condition }, 300)).message;
  expect(await why({ role: 'header', count: 0 })).toContain('did not tell which of its controls');
  expect(await why({ role: 'row', count: { max: 20 } })).toContain('could not be read whole');
});

describe.each(TOOLKITS)('in %s', (toolkit) => {
  let session;
  beforeAll(async () => {
    session = await openForm(`lists in ${toolkit}`);
    await session.run({ expect: { role: 'button', name: 'Option 1' } });
  });
  afterAll(() => session?.close());

  test('a group tells twins apart, and an ambiguous target says how', async () => {
    await session.run([
      { click: { role: 'button', name: 'Clear', in: shipping } },
      printed('cleared Shipping'),
      { fill: { text: 'Street', in: shipping }, value: 'Elm Row 4' },
      { expect: { role: 'textbox', value: { matches: '^Elm .* \\d$' }, in: shipping } },
      { expect: { role: 'textbox', value: '', in: { role: 'group', name: 'Billing' } } },
      { expect: { text: 'Clear', in: shipping, count: 1 } },
      { expect: { text: 'Clear', count: 2 } },
    ]);
    const { message } = await failure(session, { click: { role: 'textbox', name: 'Street' } });
    expect(message).toContain('in: { role: group, name: "Shipping" } for ');
  });

  test('what is scrolled away is counted, and what is hidden is not', async () => {
    await session.run([
      {
        expect: {
          role: 'listitem',
          in: { role: 'list', name: 'History' },
          names: ['Opened', 'Edited', 'Saved'],
        },
      },
      { expect: { role: 'tab', names: ['General', { contains: 'disp' }, 'Storage'] } },
      { expect: { role: 'header', names: ['Name', 'Amount'] } },
      { expect: { role: 'button', name: { contains: 'option' }, count: 20 } },
      { expect: { role: 'button', name: { contains: 'reset' }, count: 1 } },
      { expect: { role: 'button', name: 'Option 0', mode: 'absent' } },
      { expect: { ...invoice(100), mode: 'absent', offscreen: false } },
    ]);
    const { message } = await failure(session, { expect: { ...invoice(100), mode: 'absent' } });
    expect(message).toContain('it is only scrolled out of sight');
  });

  test('a long table is counted and a step scrolls to its row', async () => {
    const count = { expect: { role: 'row', name: { matches: '^Invoice \\d+ \\d+\\.00$' }, count: 120 } };
    await session.run([
      count,
      { click: { role: 'row', has: 'Invoice 100' } },
      printed('chose Invoice 100'),
      { expect: { role: 'cell', name: { contains: 'Invoice' }, count: 120 } },
      count,
      { click: { role: 'cell', name: '13.00', in: invoice(13) } },
      printed('chose Invoice 13'),
    ]);
  });

  test('a step scrolls to its control, and the wheel turns nothing else', async () => {
    await session.run([{ click: { role: 'button', name: 'Option 14' } }, printed('took option 14')]);
    expect(await session.holds(printed('turned').expect)).toBe(false);
  });

  test('find gives the matches, look their nesting, and an error leads to its caller', async () => {
    expect(await session.find({ role: 'button', in: shipping })).toMatchObject([
      { name: 'Clear', enabled: true },
    ]);
    expect(await session.find({ role: 'button', name: 'Nowhere' })).toEqual([]);
    const { controls } = await session.look();
    const clears = controls.filter(({ role, name }) => role === 'button' && name === 'Clear');
    expect(clears.map(({ parent }) => controls[parent].name)).toEqual(['Billing', 'Shipping']);
    await expect(session.run({ fail: 'on purpose' })).rejects.toHaveProperty(
      'stack',
      expect.stringContaining('scopes.test.ts'),
    );
  });

  test('fill sets a slider', async () => {
    await session.run([
      { fill: 'Volume', value: 87 },
      { expect: { role: 'slider', value: 87 }, timeoutMs: 0 },
    ]);
  });
});
