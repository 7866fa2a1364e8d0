import { afterAll, beforeAll, expect, test } from 'vitest';
import { failure, openForm, printed } from './forms.js';

let session;
beforeAll(async () => {
  session = await openForm('app');
  await session.run({ expect: { role: 'button', name: 'Swap' } });
});
afterAll(() => session?.close());

test('a control is clicked where the picture has it, though the tree still gives its old place', async () => {
  await session.run([
    { click: { role: 'button', name: 'Swap' } },
    { click: { role: 'button', name: 'Keep' } },
    printed('clicked'),
  ]);
  expect(await session.holds(printed('clicked delete').expect)).toBe(false);
});

test('menus go by their words, without arrows and shortcuts, from a bar of buttons', async () => {
  await session.run([
    { menu: ['File', 'Export', 'As PDF'] },
    printed('chose As PDF...'),
    { menu: ['File', 'Refresh'] },
    printed('chose Refresh'),
  ]);
  expect((await failure(session, { menu: ['File', 'Move'] }, 2000)).message).toContain(
    'there are "Export", "Recent", "Refresh", "Move Up"',
  );
});

test('a submenu that the click did not open is opened by the pointer', async () => {
  await session.run([{ menu: ['File', 'Recent', 'Notes'] }, printed('chose Notes')]);
});

test('what an open menu shows beside its entries is not absent', async () => {
  const note = { role: 'label', name: 'Signed in' };
  await session.run([{ expect: { ...note, mode: 'absent' } }, { menu: ['File'] }, { expect: note }]);
  await session.run({ press: 'escape' });
});

test('a tab in a tab is one tab, and its name leaves out the button that closes it', async () => {
  await session.run([{ click: { role: 'tab', name: 'Orders' } }, printed('opened orders')]);
});

test('an open branch is clicked on its own line, not on an item in it', async () => {
  await session.run([{ click: { role: 'treeitem', name: 'Inbox' } }, printed('opened Inbox')]);
});

test('what lies behind a modal dialog is not absent', async () => {
  const leave = { role: 'button', name: 'Leave it' };
  await session.run([{ click: { role: 'button', name: 'Empty' } }, { expect: leave }]);
  for (const none of [{ count: 0 }, { mode: 'absent' }])
    expect((await failure(session, { expect: { role: 'treeitem', ...none } }, 500)).code).toBe('UNSUPPORTED');
  await session.run([{ expect: { role: 'button', in: { role: 'dialog' }, count: 1 } }, { click: leave }]);
});

test('a combo box with its list elsewhere and its choice beside it is chosen from, read and closed', async () => {
  const owner = { role: 'combobox', name: 'Owner' };
  expect(await session.holds({ ...owner, value: '' })).toBe(false);
  await session.run([{ select: 'Owner', option: 'User 33' }, { expect: { ...owner, value: 'User 33' } }]);
  expect((await failure(session, { select: 'Owner', option: 'Root' }, 2000)).message).toMatch(
    /option "Root" did not appear in list "Owner" .*there are "User \d+", "User \d+"/,
  );
  await session.run({ expect: { ...owner, value: 'User 33', expanded: false } });
});

test('a date is one field, and is filled as it is drawn', () =>
  session.run([{ fill: 'Arrival', value: '03/14/2031' }, printed('arrives 2031-03-14')]));

test('a transparent button does not show, and one that is a plain patch of colour does', () =>
  session.run([
    { expect: { role: 'button', name: 'Ghost', mode: 'absent' } },
    { expect: { role: 'button', name: 'Red' } },
  ]));
