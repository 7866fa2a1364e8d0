// Does the steps of a job with xa11y and real input, and prints how many milliseconds they took: with-xa11y.mjs STEPS
import { setTimeout as sleep } from 'node:timers/promises';
import xa11y from '@crowecawcaw/xa11y';

/** xa11y cannot tell when a program has taken an input, so it gets the same pause as dogtail. */
const PAUSE_MS = 100;

const ROLES = {
  button: ['button'],
  cell: ['table_cell'],
  checkbox: ['check_box'],
  combobox: ['combo_box'],
  entry: ['menu', 'menu_item', 'list_item'],
  spinbutton: ['spin_button'],
  tab: ['tab'],
  textbox: ['text_field', 'text_area'],
  treeitem: ['table_cell'],
};

const input = xa11y.inputSim();

async function until(what, look) {
  const deadline = performance.now() + 10_000;
  while (performance.now() < deadline) {
    const found = await look();
    if (found) return found;
    await sleep(20);
  }
  throw new Error(`xa11y gave up on ${what}`);
}

/** Unlike a locator, this does not enter what is hidden. */
async function* showing(element) {
  for (const child of await element.children()) {
    if (!child.visible || child.bounds?.x < 0) continue;
    yield child;
    yield* showing(child);
  }
}

function find(parent, { role, name, nth }) {
  return until(`${role} ${name}`, async () => {
    const all = [];
    for await (const element of showing(parent)) {
      if (!ROLES[role].includes(element.role)) continue;
      if (nth === undefined && element.name?.trim().replace(/[.:]+$/, '') === name && element.enabled)
        return element;
      all.push(element);
    }
    return all.sort((a, b) => a.bounds.y - b.bounds.y || a.bounds.x - b.bounds.x)[nth];
  });
}

async function windowOf(title) {
  const windows = await Promise.all((await xa11y.App.list()).map((app) => app.children()));
  return windows.flat().find(({ name, visible }) => name === title && visible);
}

async function click(element) {
  await input.click(element);
  await sleep(PAUSE_MS);
}

async function act(window, step) {
  const element = await find(window, step);
  // An element is a snapshot. Its parent gives a new one for less than a search would.
  const parent = step.do !== 'click' && (await element.parent());
  const isAtPlace = ({ role, bounds }) =>
    role === element.role && bounds?.x === element.bounds.x && bounds.y === element.bounds.y;
  const comesTo = (holds) =>
    until(`the effect on ${step.name}`, async () => (await parent.children()).filter(isAtPlace).some(holds));

  if (step.do === 'click') await click(element);
  else if (step.do === 'check' || step.do === 'uncheck') {
    const wanted = step.do === 'check' ? 'on' : 'off';
    if (element.checked !== wanted) await click(element);
    await comesTo(({ checked }) => checked === wanted);
  } else if (step.do === 'fill') {
    await click(element);
    await input.chord('a', ['Ctrl']);
    await input.typeText(step.value);
  } else if (step.do === 'select') {
    await click(element);
    const option = await find(element, { role: 'entry', name: step.value });
    // Qt gives an option a box that is wider than its list.
    const { x, y, height } = option.bounds;
    await click([x + height, y + (height >> 1)]);
    // It cannot read the choice of a GTK list, whose options are menu items, so it is spared that check.
    if (option.role === 'menu_item') return;
  }
  if (step.value) await comesTo(({ value, name }) => [value, name].includes(step.value));
}

const start = performance.now();
let window;
for (const step of JSON.parse(process.argv[2])) {
  if (step.do === 'window')
    window = await until(step.title, () => windowOf(step.title).then((found) => found?.active && found));
  else if (step.do === 'gone')
    await until(`the end of ${step.title}`, async () => !(await windowOf(step.title)));
  else if (step.do === 'menu') {
    let element = window;
    for (const name of step.entries) await click((element = await find(element, { role: 'entry', name })));
  } else await act(window, step);
}
console.log(performance.now() - start);
