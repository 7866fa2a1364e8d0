// The form steps, the rule on effects and the second witness of a press, on the fake clock.
import { describe, expect, test } from 'vitest';
import { onProgram } from '../support/fake-run.js';

const DIALOG = { x: 620, y: 100, width: 300, height: 200 };
const items = (role, ...names) => names.map((name) => ({ role, name }));

describe('fill', () => {
  const FILL = '{ fill: Name, value: Anna }';

  test('replaces the text, and waits for nothing on an idle program', async () => {
    const run = await onProgram([{ role: 'textbox', name: 'Name', value: 'old' }], `[${FILL}]`);
    expect([run.status, run.program.widget('Name').value, run.elapsedMs]).toEqual(['Succeeded', 'Anna', 0]);
  });

  test('fails if the program takes the text back', async () => {
    const app = ({ threads }) => [
      { role: 'textbox', name: 'Name', onKey: (self) => threads.after(150, () => (self.value = 'Bob')) },
    ];
    expect((await onProgram(app, `[${FILL}]`)).message).toContain('it holds "Bob"');
  });

  test('does not take the field below for that of a dialog that opens late', async () => {
    const app = (program) => [
      { role: 'textbox', name: 'Name', box: { x: 640, y: 120, width: 200, height: 30 } },
      {
        role: 'button',
        name: 'New',
        onClick: () =>
          program.threads.after(250, () => program.open('New', DIALOG, items('textbox', 'Name'))),
      },
    ];
    const run = await onProgram(
      (program) => ((program.world.windowList[0].box.width = 1000), app(program)),
      `[click: New, ${FILL}]`,
    );
    expect(run.program.widgets.filter(({ role }) => role === 'textbox').map(({ value }) => value)).toEqual([
      undefined,
      'Anna',
    ]);
  });

  test.each([
    [
      'another window',
      (program) => program.open('Chat', DIALOG, items('textbox', 'Other')),
      'moved to window "Chat"',
    ],
    ['another field', (program) => (program.keyboard = program.widget('Other')), 'left textbox "Name"'],
  ])('stops typing when the keyboard goes to %s', async (_, steal, message) => {
    const app = (program) => [
      { role: 'textbox', name: 'Name', onKey: ({ value }) => value === 'An' && steal(program) },
      { role: 'textbox', name: 'Other' },
    ];
    const run = await onProgram(app, `[${FILL}]`);
    expect([run.message, run.log]).toEqual([
      expect.stringContaining(message),
      ['clicked Name', 'Name got A', 'Name got n'],
    ]);
  });

  test('so does "type", with a secret', async () => {
    const app = (program) => [
      { role: 'textbox', name: 'Name', onKey: () => program.open('Chat', DIALOG, items('textbox', 'Other')) },
    ];
    const options = { header: 'secrets: [PIN]', values: new Map([['PIN', '4711']]) };
    const run = await onProgram(app, '[click: Name, type: "${PIN}"]', options);
    expect([run.status, run.log]).toEqual(['Failed', ['clicked Name', 'Name got 4']]);
  });

  test('never quotes what a field made of a secret', async () => {
    const app = [{ role: 'textbox', name: 'Card', onKey: (self) => (self.value = self.value.slice(0, 3)) }];
    const options = { header: 'secrets: [PIN]', values: new Map([['PIN', '4711']]) };
    const steps = '[{ fill: Card, value: "${PIN}", onFail: ignore }, expect: { role: textbox, value: x }]';
    const messages = (await onProgram(app, steps, options))
      .of('stepEnd')
      .map(({ failure }) => failure.message);
    expect(messages).toEqual([
      expect.stringContaining('holds something else'),
      expect.stringContaining('holds something else'),
    ]);
    expect(messages.join()).not.toContain('471');
  });

  test('refuses a number that a spin button would not hand on', async () => {
    const run = await onProgram(
      [{ role: 'spinbutton', name: 'Copies', value: '1', range: { min: 0, max: 100 } }],
      '[{ fill: Copies, value: 500 }]',
    );
    expect([run.message, run.inputs]).toEqual([expect.stringContaining('takes 0 to 100, not 500'), []]);
  });

  test.each([
    ['1000', '1,000 px', 'Succeeded'],
    ['2.5', '2,50', 'Succeeded'],
    ['1', '1,000', 'Failed'],
    ['1,000', '1', 'Failed'],
  ])('of %s into a spin button that then shows %s has %s', async (value, shown, status) => {
    const onKey = (self) => self.value === value && (self.value = shown);
    const run = await onProgram(
      [{ role: 'spinbutton', name: 'Width', value: '7', onKey }],
      `[{ fill: { role: spinbutton, value: "7" }, value: "${value}" }]`,
    );
    expect(run.status).toBe(status);
  });
});

describe('check', () => {
  test('decides on the state at rest', async () => {
    const app = (program) => [
      { role: 'checkbox', name: 'Keep', checked: true },
      {
        role: 'button',
        name: 'Reset',
        onClick: () => program.threads.after(300, () => (program.widget('Keep').checked = false)),
      },
    ];
    const run = await onProgram(app, '[click: Reset, check: Keep]');
    expect([run.log, run.program.widget('Keep').checked]).toEqual([['clicked Reset', 'clicked Keep'], true]);
  });

  test('fails on a tick that lasts 150 ms, and does not click again', async () => {
    const refuse = (threads) => (self) => (
      (self.checked = true),
      threads.after(150, () => (self.checked = false))
    );
    const run = await onProgram(
      ({ threads }) => [{ role: 'checkbox', name: 'Sync', onClick: refuse(threads) }],
      '[check: Sync]',
    );
    expect([run.message, run.log]).toEqual([
      expect.stringContaining('did not become checked'),
      ['clicked Sync'],
    ]);
  });

  test.each([
    ['check', 1],
    ['uncheck', 2],
  ])('%s clicks a box that is partly ticked until it is so', async (step, clicks) => {
    const onClick = (self) => Object.assign(self, { mixed: undefined, checked: self.mixed === true });
    const steps = `[expect: { role: checkbox, checked: mixed }, ${step}: All]`;
    const run = await onProgram([{ role: 'checkbox', name: 'All', mixed: true, onClick }], steps);
    expect([run.status, run.log.length]).toEqual(['Succeeded', clicks]);
  });

  test('passes if the click closes the control', async () => {
    const app = (program) => [{ role: 'checkbox', name: 'Done', onClick: () => (program.widgets = []) }];
    expect((await onProgram(app, '[check: Done]')).status).toBe('Succeeded');
  });
});

describe('select', () => {
  const unit = (more = {}) => ({
    role: 'combobox',
    name: 'Unit',
    value: 'kB',
    entries: items('listitem', 'kB', 'Mb', 'MB', 'Q&A', 'QA'),
    ...more,
  });

  test.each([
    ['MB', 'MB'],
    ['Mb', 'Mb'],
    ['QA', 'QA'],
    ['KB', 'kB'],
  ])('%s picks %s', async (option, picked) => {
    const run = await onProgram([unit()], `[{ select: Unit, option: ${option} }]`);
    expect([run.status, run.log]).toEqual(['Succeeded', ['clicked Unit', `clicked ${picked}`]]);
  });

  test('lists the options that there are, and closes the list again', async () => {
    const run = await onProgram([unit()], '[{ select: Unit, option: GB }]');
    expect([run.message, run.program.widgets.length]).toEqual([
      expect.stringContaining('there are "kB", "Mb"'),
      1,
    ]);
  });

  test('fails if the program takes the choice back', async () => {
    const app = (program) => {
      const onClick = () => program.threads.after(150, () => (program.widget('Unit').value = 'kB'));
      return [unit({ entries: [{ role: 'listitem', name: 'MB', onClick }] })];
    };
    expect((await onProgram(app, '[{ select: Unit, option: MB }]')).message).toContain('it holds "kB"');
  });
});

describe('menu', () => {
  const file = (role) => ({
    role,
    name: 'File',
    entries: [{ role: 'menuitem', name: 'Export', entries: items('menuitem', 'PDF') }],
  });

  test.each(['menuitem', 'button'])('opens each level in turn, from a %s', async (role) => {
    const run = await onProgram([file(role)], '[menu: [File, Export, PDF]]');
    expect([run.log, run.elapsedMs]).toEqual([['clicked File', 'clicked Export', 'clicked PDF'], 0]);
  });

  test('fails if the click on its last entry is lost, and closes the menu', async () => {
    const app = [
      { role: 'menuitem', name: 'File', entries: [{ role: 'menuitem', name: 'Save', losesClicks: true }] },
    ];
    const run = await onProgram(app, '[menu: [File, Save]]');
    expect([run.message, run.program.popups]).toEqual([
      expect.stringContaining('did not take the click'),
      [],
    ]);
  });

  test('does not take a button for its only entry', async () => {
    const run = await onProgram([file('button')], '[menu: [File]]');
    expect([run.code, run.log]).toEqual(['STEP_TIMEOUT', []]);
  });

  test('gives the entry that is nearest to one that is missing', async () => {
    const run = await onProgram([file('menuitem')], '[menu: [File, Exprot, PDF]]');
    expect(run.failure).toMatchObject({ found: 'the nearest is "Export"', entries: ['Export'] });
  });

  test('does not use the menu of a window in the background', async () => {
    const app = (program) => (program.open('Other', DIALOG, []), [file('menuitem')]);
    const run = await onProgram(app, '[menu: [File, Export, PDF]]');
    expect([run.code, run.log]).toEqual(['STEP_TIMEOUT', []]);
  });
});

describe('a control that is covered', () => {
  const under = (height) => [
    { role: 'button', name: 'Save' },
    { role: 'button', name: 'Undo', box: { x: 0, y: 0, width: 400, height } },
  ];

  test('is clicked where it shows', async () => {
    expect((await onProgram(under(44), '[click: { role: button, name: Save }]')).log).toEqual([
      'clicked Save',
    ]);
  });

  test('is not clicked if it shows nowhere, and the cover is named', async () => {
    const run = await onProgram(under(60), '[click: { role: button, name: Save }]');
    expect([run.log, run.message]).toEqual([[], expect.stringContaining('covered by button "Undo"')]);
    expect(run.failure.inTheWay).toEqual({ x: 0, y: 0, width: 400, height: 60 });
  });

  test('does not answer for its twin that shows', async () => {
    const app = (program) => {
      program.open('Wizard', { x: 0, y: 0, width: 400, height: 300 }, [
        { role: 'textbox', name: 'Name', value: 'new' },
      ]);
      return [{ role: 'textbox', name: 'Name', value: 'old' }];
    };
    const run = await onProgram(app, '[expect: { role: textbox, name: Name, value: old }]');
    expect(run.message).toContain('holds "new"');
  });
});

test('a whole title wins, and absence covers every window that has the title', async () => {
  const app = (program) => {
    program.open('Arena', DIALOG, []);
    program.open('Arena 2', { ...DIALOG, y: 400 }, items('label', 'Error'));
    return [];
  };
  const run = await onProgram(
    app,
    '[focus: Arena, expect: { text: Error, mode: absent, region: { window: Arena } }]',
  );
  expect(run.world.windowList.find(({ active }) => active).title).toBe('Arena');
  expect(run.message).toContain('did not go away');
});
