// One form in each toolkit gives the same answers, through either source of trees.
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { failure, openForm, printed } from './forms.js';

export function holdsToContract(toolkit, source, options) {
  let session;
  beforeAll(async () => {
    vi.stubEnv('SIGHTLOOP_CONTROLS', source);
    session = await openForm(toolkit, options).finally(() => vi.unstubAllEnvs());
  });
  afterAll(() => session?.close());

  test('finds controls by name or label, with their values and states', async () => {
    await session.run([
      { expect: { role: 'textbox', name: 'full name', value: 'Nobody', as: 'name' } },
      { expect: { role: 'combobox', name: 'Country:', value: 'Land 1' } },
      { expect: { role: 'spinbutton', name: 'Quantity', value: '1' } },
      { expect: { role: 'checkbox', name: 'Gift wrap', checked: false } },
      { expect: { role: 'button', name: 'Refund', enabled: false } },
    ]);
    expect(session.vars.name).toBe('Nobody');
    expect(await session.holds({ role: 'button', name: 'Forget' })).toBe(false);
    expect(await session.holds({ role: 'button', name: 'Orde' })).toBe(false);
    expect(await session.holds({ role: 'button', name: 'Order', mode: 'absent' })).toBe(false);
  });

  test('fills, selects, ticks and clicks', async () => {
    await session.run([
      { fill: 'Full name', value: 'Zoë & co' },
      { fill: 'Password', value: 'open sesame' },
      { select: 'Country', option: 'Land 41' },
      { select: 'Country', option: 'Land 7' },
      { fill: 'Quantity', value: '12' },
      { check: 'Gift wrap' },
      { check: 'Gift wrap' },
      { click: { role: 'button', name: 'Order' } },
      printed('ordered zoë & co|open sesame|land 7|12|true'),
      { uncheck: 'Gift wrap' },
      { fill: 'Full name', value: '' },
      { click: { role: 'button', name: 'Order' } },
      printed('ordered |open sesame|land 7|12|false'),
    ]);
  }, 300_000);

  test('says what differed, and never guesses between two fields', async () => {
    expect((await failure(session, { click: { role: 'button', name: 'Refund' } })).message).toContain(
      'button "Refund" is there, but disabled',
    );
    expect((await failure(session, { fill: 'Phone', value: '1' })).code).toBe('AMBIGUOUS_TARGET');
    await session.run([
      { fill: { text: 'Phone', index: 1 }, value: '555' },
      {
        expect: {
          role: 'textbox',
          name: 'Phone',
          value: '555',
          below: { role: 'textbox', name: 'Phone', value: '' },
        },
      },
    ]);
  });

  test('never gives the text of a password field', async () => {
    expect((await failure(session, { expect: { role: 'textbox', name: 'Password', value: 'x' } })).code).toBe(
      'UNSUPPORTED',
    );
    await session.run({ expect: { role: 'textbox', name: 'Password', as: 'password' } });
    expect(session.vars.password).toBe('Password');
  });

  if (toolkit === 'Qt WebEngine') return;
  if (toolkit === 'Chromium') {
    test('finds a control by its id', () =>
      session.run({ expect: { role: 'any', id: 'gift', checked: false } }));

    test('does not click a control that the page has covered', async () => {
      const subscribe = { click: { role: 'button', name: 'Subscribe' } };
      expect((await failure(session, subscribe, 500)).message).toContain(
        'covered by another part of its page',
      );
      await session.run([{ click: 'We use cookies' }, subscribe]);
    });
    return;
  }

  test('looks only in the menu that has just opened, and closes it if the entry is missing', async () => {
    const { message } = await failure(session, { menu: ['File', 'Export', 'As PNG'] }, 3000);
    expect(message).toMatch(/menu entry "As PNG" did not appear in "Export" .*: there are "As PDF", "File"$/);
    await session.run([
      { menu: ['File', 'Export', 'File'] },
      printed('chose file'),
      { menu: ['file', 'export', 'as pdf'] },
      printed('chose pdf'),
    ]);
  });

  test('counts only the tab that is in front', async () => {
    await session.run([
      { click: { role: 'tab', name: 'History' } },
      { expect: { role: 'button', name: 'Forget' } },
      { expect: { role: 'label', name: 'Nothing yet', mode: 'absent' } },
    ]);
  });
}
