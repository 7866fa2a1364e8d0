// Generates a program with five planted faults from a seed. programs/ builds it in each toolkit.
import { copyFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { Random } from '../hunt/random.js';

export const TOOLKITS = ['gtk', 'qt', 'tk'] as const;
export const PLACES = ['menu', 'tab', 'setting', 'value', 'pair'] as const;

export interface Entry {
  name: string;
  entries?: Entry[];
  /** The title of a dialog. */
  opens?: string;
  does?: 'tell' | 'choose a file' | 'quit';
}

export interface Widget {
  type: 'button' | 'tick' | 'field' | 'list';
  name: string;
  options?: string[];
}

export interface Fault {
  place: (typeof PLACES)[number];
  effect: 'segv' | 'abort' | 'exit' | 'raise' | 'hang';
  /** The command that brings it, or the dialog whose OK does. */
  on: string;
  /** A setting that must have been made, and kept with OK. */
  setting?: [name: string, value: string | true];
  /** A field, and the sort of value that it must hold. */
  value?: [name: string, sort: string];
  /** A command that must have come before, and one that undoes it. */
  after?: [name: string, undo: string];
  /** The fewest steps that bring it. */
  shortest: number;
  /** It shows a message in its place. */
  isMended?: boolean;
}

export interface Plan {
  title: string;
  menus: Entry[];
  buttons: string[];
  rows: string[];
  rowMenu: Entry[];
  dialogs: { title: string; tabs: { name: string; widgets: Widget[] }[] }[];
  faults: Fault[];
}

const words = (text: string) => text.split(' ');
const VERBS = words(
  'Merge Split Export Import Rebuild Sort Verify Archive Reload Compact Publish Mirror Rotate Count',
);
const NOUNS = words(
  'ledger index photos labels drafts routes samples orders notes charts tracks layers tokens badges',
);
const TRAITS = words('Strict Quiet Smart Shared Nested Visible Weekly Remote Default Spare');
const SORTS = words('empty zero negative huge long quotes scripts');

export function planOf(seed: number, toolkit: string): Plan {
  const random = new Random(`planted ${seed}`);
  const names = (firsts: string[]) =>
    random.shuffled(firsts.flatMap((first) => NOUNS.map((noun) => `${first} ${noun}`)));
  const [commandNames, settingNames] = [names(VERBS), names(TRAITS)];
  const several = <T>(least: number, most: number, make: () => T) =>
    Array.from({ length: random.between(least, most) }, make);
  const command = (): Entry => ({ name: commandNames.pop(), ...(random.oneIn(10) && { does: 'tell' }) });
  const widget = (type: Widget['type']): Widget => ({
    type,
    name: (type === 'button' ? commandNames : settingNames).pop(),
    ...(type === 'list' && {
      options: random.shuffled(words('Small Medium Large Never Always')).slice(0, 3),
    }),
  });

  const menus: Entry[] = words('File Edit View Tools').map((name) => ({
    name,
    entries: several(3, 5, command),
  }));
  const submenus = words('More Advanced').map((name) => ({ name, entries: several(2, 4, command) }));
  for (const submenu of submenus) random.pick(menus).entries.push(submenu);
  const dialogs = random
    .shuffled(words('Preferences Properties Accounts Layout'))
    .slice(0, 2)
    .map((title) => ({
      title,
      tabs: random
        .shuffled(words('General Colours Network History Privacy'))
        .slice(0, 3)
        .map((name) => ({
          name,
          widgets: [widget('tick'), widget(random.pick(['tick', 'field', 'list'])), widget('button')],
        })),
    }));
  const fieldTab = random.pick(random.pick(dialogs).tabs);
  fieldTab.widgets.unshift(widget('field'));
  const rowMenu = several(2, 3, command);
  const buttons = several(2, 3, () => commandNames.pop());

  // Each fault has commands of its own, so that none hides another.
  const free = random.shuffled([
    ...menus
      .flatMap(({ entries }) => entries.filter((entry) => !entry.entries))
      .map(({ name }) => ({ name, steps: 1 })),
    ...buttons.map((name) => ({ name, steps: 1 })),
    ...rowMenu.map(({ name }) => ({ name, steps: 2 })),
  ]);
  const placed = dialogs.flatMap(({ title, tabs }) =>
    tabs.flatMap(({ widgets }, index) =>
      widgets.map((each) => ({ ...each, title, steps: index === 0 ? 2 : 3 })),
    ),
  );
  // Without a tree, a list is a field like any other.
  const setting = random.pick(
    placed.filter(({ type }) => type === 'tick' || (type === 'list' && toolkit !== 'tk')),
  );
  const field = random.pick(placed.filter(({ type }) => type === 'field'));
  const [afterSetting, first, second, undo] = free;
  const faults: Omit<Fault, 'effect'>[] = [
    { place: 'menu', on: random.pick(random.pick(submenus).entries).name, shortest: 1 },
    { place: 'tab', on: random.pick(dialogs).tabs[2].widgets.at(-1).name, shortest: 3 },
    {
      place: 'setting',
      on: afterSetting.name,
      setting: [setting.name, setting.options?.[random.between(1, 2)] ?? true],
      shortest: setting.steps + 1 + afterSetting.steps,
    },
    { place: 'value', on: field.title, value: [field.name, random.pick(SORTS)], shortest: field.steps + 1 },
    { place: 'pair', on: second.name, after: [first.name, undo.name], shortest: first.steps + second.steps },
  ];
  const effects = random.shuffled([
    'segv',
    'raise',
    'hang',
    'abort',
    random.pick(['raise', 'exit']),
  ] as const);

  for (const { title } of dialogs) random.pick(menus.slice(1)).entries.push({ name: title, opens: title });
  menus[0].entries.push({ name: 'Open', does: 'choose a file' }, { name: 'Quit', does: 'quit' });
  const rows = random.shuffled(words('Alder Birch Cedar Hazel Maple Rowan')).slice(0, 4);
  const planted = faults.map((fault, index) => ({ ...fault, effect: effects[index] }));
  return { title: 'Planted', menus, buttons, rows, rowMenu, dialogs, faults: planted };
}

/** Writes the plan into the folder, and gives the command that runs it from there. */
export function commandFor(plan: Plan, toolkit: string, folder: string) {
  writeFileSync(path.join(folder, 'plan.json'), JSON.stringify(plan));
  for (const file of ['behaviour.py', `in_${toolkit}.py`])
    copyFileSync(path.join(import.meta.dirname, 'programs', file), path.join(folder, file));
  // Debian's own Python is the one that has the toolkits.
  return ['/usr/bin/python3', '-B', `in_${toolkit}.py`];
}

/** Which fault the output of a finding ends with. */
export function placeIn(output: string) {
  return [...output.matchAll(/planted behind (\w+)/g)].at(-1)?.[1];
}

/** With that fault mended, or all of them. */
export function mended(plan: Plan, place?: string): Plan {
  return {
    ...plan,
    faults: plan.faults.map((fault) => ({ ...fault, isMended: fault.place === (place ?? fault.place) })),
  };
}
