// Trees that say too little or the wrong thing, where the hunt has no way to build them.
import { expect, onTestFinished, test } from 'vitest';
import { failure, openForm, printed } from './forms.js';

async function open(program, first) {
  const session = await openForm(program);
  onTestFinished(() => session.close());
  await session.run({ expect: first });
  const why = async (step) => (await failure(session, step, 300)).message;
  return { session, why, hasPressed: () => session.holds(printed('pressed').expect) };
}

test('Qt leaves out the tick of a group, the place of a header, and much about its items', async () => {
  const extra = { role: 'treeitem', name: 'extra' };
  const { session, why, hasPressed } = await open('traps in Qt', extra);
  expect(await why({ expect: { role: 'cell', name: 'ghost' } })).toContain('did not appear');
  expect(await why({ click: { role: 'cell', name: 'under' } })).toContain('something that shows "Erase"');
  expect(await why({ expect: { role: 'button', name: 'Erase', count: 0 } })).toContain(
    'no accessibility tree',
  );
  const inRow = { role: 'row', has: { role: 'cell', name: 'under' } };
  expect(await why({ expect: { role: 'button', in: inRow, mode: 'absent' } })).toContain(
    'widgets in a table',
  );
  expect(await why({ expect: { role: 'label', name: 'Failed', mode: 'absent' } })).toContain(
    'no accessibility tree',
  );
  const child = { role: 'treeitem', name: 'child', in: { role: 'treeitem', name: 'core' } };
  expect(await why({ expect: { ...child, mode: 'absent' } })).toContain('which items lie under');
  expect(await why({ expect: { role: 'link', name: 'Download', mode: 'absent' } })).toContain('are a link');
  for (const alert of [{ name: 'Download' }, { has: 'Download' }])
    expect(await why({ expect: { role: 'alert', ...alert, mode: 'absent' } })).toContain('whether it is');
  for (const widget of [{ role: 'radio' }, { role: 'button', name: 'Remove' }])
    expect(await why({ expect: { ...widget, count: 0 } })).toContain('widgets in a table');
  expect(await why({ expect: { role: 'cell', row: 1, column: 1, value: '' } })).toContain('is in no tree');
  expect(await why({ expect: { ...extra, enabled: true } })).toContain('does not tell');
  expect(await why({ expect: { ...extra, checked: false } })).toContain('partly checked');
  expect((await failure(session, { select: 'Size', option: 'L' }, 5000)).code).toBe('AMBIGUOUS_TARGET');
  await session.run([
    { expect: { role: 'treeitem', name: 'core', checked: false } },
    { uncheck: extra },
    printed('extra is 0'),
    { expect: { role: 'button', name: 'Forget', in: { role: 'group', name: 'Use proxy' } } },
    { uncheck: 'Use proxy' },
    printed('proxy False'),
    { click: { role: 'listitem', name: 'report' } },
    { menu: ['Export', 'As PDF'] },
    printed('exported'),
    { click: { role: 'cell', name: 'last' } },
    { click: { role: 'header', name: 'Gg' } },
    printed('sorted by Gg'),
  ]);
  expect(await session.holds({ role: 'header', name: 'Aa' })).toBe(false);
  for (const name of ['fourth', 'third']) await session.run({ click: { role: 'cell', name } });
  expect(await hasPressed()).toBe(false);
});

test.each(['GTK 3', 'GTK 4'])('%s has buttons in the middle of other controls', async (toolkit) => {
  const copies = { role: 'spinbutton', name: 'Copies' };
  const { session, why, hasPressed } = await open(`traps in ${toolkit}`, copies);
  await session.run([
    { click: copies },
    { click: { role: 'tab', index: 1 } },
    { expect: { role: 'label', name: 'Page B' } },
    { expect: { ...copies, value: '5' } },
    { expect: { role: 'button', name: 'Send', enabled: false } },
  ]);
  await session.run([
    { click: { role: 'listitem', name: { contains: 'outer' } } },
    { fill: 'Search', value: 'by its hint' },
    { expect: { role: 'switch', name: 'Sync', checked: true } },
    { expect: { role: 'tab', name: { contains: 'Chapter' }, count: 9 } },
    { expect: { role: 'alert', count: 1 } },
    { expect: { role: 'alert', has: 'Disk full' } },
  ]);
  if (toolkit === 'GTK 3') await session.run({ expect: { role: 'image', name: 'Photo' } });
  if (toolkit === 'GTK 4') {
    expect(await why({ click: { role: 'button', name: 'Base' } })).toContain('an empty panel');
    expect(await why({ expect: { role: 'radio', count: 0 } })).toContain('did not tell which');
    expect(await why({ uncheck: { role: 'cell', name: 'ticked' } })).toContain('has no tick');
    await session.run([{ menu: ['More', 'Export', 'Export'] }, printed('exported')]);
  }
  expect(await hasPressed()).toBe(false);
});

test('only the picture has a bar with a message, and a button beside the words of an item', async () => {
  const { session, why } = await open('bars in Qt', { role: 'listitem', name: 'report' });
  const [alert, remove] = [{ role: 'alert' }, { role: 'button', name: 'Remove' }].map((target) => ({
    expect: { ...target, mode: 'absent' },
  }));
  await session.run([{ click: { role: 'listitem', name: 'report' } }, alert, remove]);
  await session.run([{ click: { role: 'button', name: 'More' } }, { expect: 'Disk full' }]);
  expect(await why(alert)).toContain('the bar that shows "Disk full"');
  expect(await why({ expect: { role: 'alert', count: 0 } })).toContain('whether it is an alert');
  expect(await why(remove)).toContain('widgets in a table');
  await session.run({ expect: { role: 'alert', has: 'Offline', mode: 'absent' } });
});

test('Qt lets a table be a window, and parks a docked pane outside its own', async () => {
  const { session, why } = await open('windows in Qt', { role: 'button', name: 'In front' });
  await session.run([
    { expect: { role: 'button', name: 'Behind', count: 0 } },
    { expect: { role: 'cell', count: 40 } },
  ]);
  expect(await why({ expect: { role: 'tab', name: 'Behind', enabled: true } })).toContain('does not tell');
  expect(await why({ click: { role: 'tab', name: 'Off' } })).toContain('did not come to the front');
  await session.run({ click: { role: 'tab', name: 'Last' } });
});

test('Swing calls every tab focused, and lets any widget draw an item', async () => {
  const { session, why, hasPressed } = await open('traps in Swing', {
    role: 'tab',
    name: 'General',
    selected: true,
  });
  await session.run([
    { expect: { role: 'tab', name: 'Network', selected: false } },
    { expect: { role: 'listitem', names: ['Ann online', 'Bob online'] } },
    { expect: { role: 'header', name: 'Who' } },
    { click: { role: 'cell', name: '2' } },
    printed('column 1'),
    { expect: { role: 'header', name: 'Fee' } },
    { click: { role: 'tab', name: 'Network' } },
  ]);
  expect(await why({ click: { role: 'tab', name: 'Off' } })).toContain('did not come to the front');
  expect(await hasPressed()).toBe(false);
});

test('a page has what it does not draw, and draws what it does not have', async () => {
  const terms = { role: 'checkbox', name: { contains: 'I accept' } };
  const { session, why } = await open('traps in Chromium', terms);
  await session.run([{ check: terms }, { expect: { window: 'Order form' } }]);
  expect(await why({ expect: { role: 'alert', has: 'Saved OK' } })).toContain('nothing of it is drawn');
  expect(await why({ expect: { role: 'status', has: 'Sent' } })).toContain('no such part');
  for (const mode of ['present', 'absent'])
    expect(await why({ expect: { role: 'textbox', name: 'Faded', mode } })).toContain('could be seen');
  expect(await why({ expect: { role: 'alert', has: 'Upload failed', mode: 'absent' } })).toContain(
    'no accessibility tree',
  );
  expect(await why({ expect: { role: 'alert', name: { contains: 'failed' }, mode: 'absent' } })).toContain(
    'no accessibility tree',
  );
  expect(await why({ expect: { role: 'progressbar', value: '0' } })).toContain('has no value');
});

test('Chromium misses the last edit of a field that has a button of its own', async () => {
  const edit = { role: 'button', name: 'Edit the next' };
  const { session } = await open('fields in Chromium', edit);
  for (const role of ['spinbutton', 'textbox', 'combobox']) {
    await session.run([{ click: edit }, { expect: { role, focused: true } }]);
    await session.run({ expect: { role, value: '22' } });
    expect(await session.holds({ role, value: '11' })).toBe(false);
  }
});

test('a page has covers, parts that listen for clicks, and lists that move', async () => {
  const { session, why, hasPressed } = await open('traps in Chromium', { role: 'button', name: 'Like' });
  expect(await why({ click: { role: 'button', name: 'Like' } })).toContain('covered by link "Read more"');
  expect(await why({ click: { role: 'button', name: 'Under' } })).toContain('covered by');
  await session.run([
    { click: { role: 'button', name: 'Share' } },
    printed('shared'),
    { click: { role: 'listitem', name: { contains: 'report' } } },
    printed('opened'),
    { expect: { role: 'listitem', count: 1 } },
    { expect: { role: 'row', name: 'Apples 3' } },
    { expect: { role: 'cell', name: '3', row: 0, column: 1 } },
    { fill: 'Pears', value: '5' },
    { check: 'Newsletter' },
    { expect: { role: 'textbox', name: 'Title', value: '' } },
    { fill: 'Title', value: 'Plan' },
    { click: { role: 'row', has: 'Rome' } },
    printed('chose td'),
  ]);
  const ann = { role: 'cell', name: 'Ann' };
  expect(await why({ expect: ann })).toContain('scrolled out of sight');
  await session.run({ click: ann });
  expect(await session.holds(printed('chose th').expect)).toBe(false);
  expect(await why({ check: 'Agree' })).toContain('did not appear');
  const patiently = async (step) => (await failure(session, step, 3000)).message;
  expect(await patiently({ select: 'Size', option: 'Medium' })).toContain('Size');
  expect(await patiently({ menu: ['Actions', 'Export'] })).toContain('Actions');
  const { controls } = await session.look();
  expect(controls.filter(({ role }) => role === 'textbox').map(({ name }) => name)).toContain('Pears');
  expect(await hasPressed()).toBe(false);
});

test('with no tree, words name neither the field of another label nor a highlight below them', async () => {
  const { session, why, hasPressed } = await open('traps in Tk', 'Spare two');
  expect(await why({ fill: 'Quiet mode', value: 'x' })).toContain('is that of "Owner:"');
  await session.run({ select: 'Size', option: 'Large' });
  await session.run([
    { fill: 'Path', value: '/srv' },
    { fill: 'Notes', value: 'new' },
    { fill: 'Street', value: '12 green street north end' },
    { type: ' b' },
    { click: 'Save' },
    printed('saved 12 green street north end b /srv new.'),
  ]);
  for (const value of ['#12 green street north end', '/home/anna/#projects/report-2031/final.txt'])
    expect((await failure(session, { fill: 'Street', value }, 5000)).message).toContain('nearer its start');
  await session.run({ hover: 'Spare two' });
  expect(await why({ fill: 'Spare one', value: 'x' })).toContain('no box is right of or below it');
  expect(await hasPressed()).toBe(false);
});
