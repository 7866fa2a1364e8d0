// Widgets that their trees describe badly, or not at all.
import { expect, onTestFinished, test } from 'vitest';
import { failure, openForm, printed } from './forms.js';

async function open(program) {
  const session = await openForm(program);
  onTestFinished(() => session.close());
  return session;
}

const button = (name: string, more = {}) => ({ role: 'button', name, ...more });

test("in Qt, an item's tick, a date and a mirrored line of fields are each filled in, and a short tab is not closed", async () => {
  await (
    await open('Qt widgets')
  ).run([
    { check: { role: 'treeitem', name: 'Manuals' } },
    printed('ticked Manuals'),
    { fill: 'Arrival', value: '03/14/2031' },
    { click: button('Book') },
    printed('booked 2031-03-14'),
    { fill: 'Last', value: 'Byron' },
    printed('Last is Byron'),
    { click: { role: 'tab', name: 'A' } },
    printed('opened tab 1'),
  ]);
});

test("in GTK 3, a row's tick and a tool button's menu are found, and a transparent button is not", async () => {
  await (
    await open('GTK widgets')
  ).run([
    { check: { role: 'cell', name: 'Manuals' } },
    printed('ticked Manuals'),
    { expect: button('Book', { enabled: false }) },
    { expect: button('Ghost', { mode: 'absent' }) },
    { click: button('Menu') },
    { click: { role: 'menuitem', name: 'Force Off' } },
    printed('chose off'),
  ]);
});

test('a tree that does not agree with the picture is no answer, and says so', async () => {
  const session = await open('astray');
  await session.run({ resize: 'Order form', size: '700x500' });
  for (const step of [{ click: button('Book') }, { expect: button('Book', { mode: 'absent' }) }]) {
    expect(await failure(session, step)).toMatchObject({
      code: 'UNSUPPORTED',
      message: expect.stringContaining('tree of window "Order form" did not agree with the picture'),
    });
  }
  expect((await session.look()).windows[0].unread).toContain('does not agree');
});

test('a WebKit page counts only while it is the one in front', async () => {
  const session = await open('WebKit, in tabs');
  await session.run([
    { expect: button('Order') },
    { expect: button('Other', { mode: 'absent' }) },
    { click: { role: 'tab', name: 'Second' } },
    { expect: button('Other') },
    { expect: button('Order', { mode: 'absent' }) },
    { click: { role: 'tab', name: 'Covered' } },
  ]);
  expect((await failure(session, { expect: button('Hidden') })).message).toContain('WebKit does not say');
});
