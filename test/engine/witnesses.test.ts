// The tree and the picture check each other before anything is absent, on the fake clock.
import { describe, expect, test } from 'vitest';
import { contains, dotAt } from '../../src/vision/geometry.js';
import { onProgram } from '../support/fake-run.js';

const absent = (keys: string) => `[expect: { ${keys}, mode: absent }]`;

describe('a control whose name is not its caption', () => {
  const app = [{ role: 'button', name: 'conn-stop', caption: 'Disconnect' }];

  test('is clicked by either, and absent by neither', async () => {
    for (const name of ['Disconnect', 'conn-stop']) {
      const target = `role: button, name: ${name}`;
      expect((await onProgram(app, `[click: { ${target} }]`)).log).toEqual(['clicked conn-stop']);
      expect((await onProgram(app, absent(target))).message).toContain('did not go away');
    }
  });

  test('is found in a menu, open or not', async () => {
    const entries = [{ role: 'menuitem', name: 'conn-stop', caption: 'Disconnect' }];
    const bar = [{ role: 'menuitem', name: 'File', entries }];
    for (const steps of ['[menu: [File, Disconnect]]', '[click: File, menu: [Disconnect]]'])
      expect((await onProgram(bar, steps)).log).toEqual(['clicked File', 'clicked conn-stop']);
  });

  test('does not take the words of what covers it for its own', async () => {
    const box = { x: 20, y: 20, width: 200, height: 30 };
    const covered = [
      { role: 'button', name: 'Delete', box },
      { role: 'label', name: 'Undo', box },
    ];
    expect((await onProgram(covered, absent('role: button, name: Undo'))).status).toBe('Succeeded');
  });

  test('gives no answer for a caption that may be its name, cut short', async () => {
    const cut = [{ role: 'button', name: 'Save everything', caption: 'Save' }];
    for (const steps of ['[click: { role: button, name: Save }]', absent('role: button, name: Save')])
      expect(await onProgram(cut, steps)).toMatchObject({ log: [], failure: { code: 'UNSUPPORTED' } });
  });

  test('is not found by a misreading of its name', async () => {
    const misread = [{ role: 'button', name: 'Page 8', caption: 'Page 3' }];
    expect((await onProgram(misread, absent('role: button, name: Page 3'))).status).toBe('Succeeded');
  });
});

describe('a menu that is in no tree', () => {
  const entries = ['Cut', 'Paste'].map((name) => ({ role: 'menuitem', name, isUnlisted: true }));
  const app = [{ role: 'button', name: 'More', entries }];
  const opened = (step: string) => onProgram(app, `[click: More, ${step}]`);

  test('gives no answer for what it shows, and one for what it does not', async () => {
    const { message } = await opened('expect: { role: menuitem, name: Paste, mode: absent }');
    expect(message).toContain('shows "Paste" gave no accessibility tree');
    expect((await opened('expect: { role: menuitem, name: Print, mode: absent }')).status).toBe('Succeeded');
  });

  test('is used by its picture', async () => {
    expect((await opened('menu: [Paste]')).log).toEqual(['clicked More', 'clicked Paste']);
  });
});

describe('text that was not read', () => {
  test('is not absent while a label has it and something like it is drawn there', async () => {
    const app = [{ role: 'label', name: 'Billing job', caption: 'Billing up' }];
    const { failure } = await onProgram(app, absent('text: Billing job'));
    expect(failure).toMatchObject({
      code: 'UNSUPPORTED',
      message: expect.stringContaining('could not be read'),
    });
  });

  test('is absent if an ellipsis has taken its place', async () => {
    const app = [{ role: 'label', name: 'Quarterly report', caption: 'Quarterly re...' }];
    expect((await onProgram(app, absent('text: Quarterly report'))).status).toBe('Succeeded');
  });
});

test('the pointer comes to a submenu again, if the click has left it closed', async () => {
  const app = (program) => {
    const { desktop } = program.world;
    const graph = {
      role: 'menuitem',
      name: 'Graph',
      entries: [{ role: 'menuitem', name: 'Load' }],
      onClick(self) {
        if (program.log.length > 2) return;
        program.closePopups(1);
        const { movePointer } = desktop;
        desktop.movePointer = async (to) => {
          const arrives = !contains(self.box, dotAt(program.world.pointer)) && contains(self.box, dotAt(to));
          await movePointer(to);
          if (arrives) program.click(to);
        };
      },
    };
    return [{ role: 'menuitem', name: 'View', entries: [graph] }];
  };
  const { log, world } = await onProgram(app, '[menu: [View, Graph, Load]]');
  expect([log.at(-1), world.count('left down')]).toEqual(['clicked Load', 3]);
});
