// The kinds of things that real programs do, each as a few widgets and the steps worth trying on them.
// A scene never says what should happen: the oracle works that out from the program's log.
import { FORM_SIZE, type Effect, type Form, type Probe, type Widget } from './form.js';
import type { Random } from './random.js';
import { SCOPE_SCENES } from './scope-scenes.js';
import { inRow, numbered, ROW_HEIGHT, Stage, STAGE_SIZE, WORDS, type Scene } from './stage.js';
import type { Toolkit } from './toolkits.js';

const wide = (row: number) => inRow(row, 0, 280);

/** Well within the moment of 400 ms, after which no program is expected to change by itself. */
const soon = ({ random }: Stage, change: Effect['change']): Effect => ({
  delay: 'timer',
  ms: random.between(40, 250),
  change,
});

function afterWork({ random, toolkit }: Stage, change: Effect['change'], but = ['timer']): Effect {
  return {
    delay: random.pick(toolkit.delays.filter((delay) => !but.includes(delay))),
    ms: random.between(300, 1200),
    change,
  };
}

export const SCENES: Record<string, Scene> = {
  plain: {
    build(stage) {
      const [usable, disabled] = [stage.button(inRow(0)), stage.button(inRow(0, 160), { enabled: false })];
      const field = stage.field('textbox', wide(1), { value: stage.word('values') });
      const options = stage.random.oneIn(3) ? numbered('Land', 30) : ['North', 'South', 'East', 'West'];
      const list = stage.field('combobox', wide(2), { options, value: options[0] });
      const hidden = stage.button(inRow(3), { shown: false });
      for (const { text } of [usable, stage.random.pick([disabled, hidden])]) stage.click(text);
      stage.ask(stage.target(stage.random.pick([usable, hidden]).text));
      stage.ask({ role: 'button', name: disabled.text, enabled: stage.random.oneIn(2) });
      stage.ask({ role: 'textbox', name: field.name, value: field.value });
      stage.enter('fill', field.name, `${stage.word('values')} ${stage.random.between(2, 99)}`);
      stage.enter('select', list.name, stage.random.pick(options));
    },
  },

  covers: {
    build(stage) {
      const { random } = stage;
      const box = { x: 70, y: 50, width: 180, height: ROW_HEIGHT };
      const field = random.oneIn(3) && stage.field('textbox', { ...box, x: 0, width: 250 });
      const name = field ? field.name : stage.button(box).text;
      const whole = { x: 60, y: 40, width: 200, height: 60 };
      const size = 2 * random.between(4, 20);
      const overCentre = { x: (field ? 172 : 160) - size / 2, y: 68 - size / 2, width: size, height: size };
      const fromSide = { ...whole, x: random.between(110, 200), width: 110 };
      const fromBelow = { ...whole, y: random.between(58, 80) };
      const area = random.pick([whole, overCentre, fromSide, fromBelow]);
      const cover = stage.add('cover', { box: area });
      if (area !== overCentre && random.oneIn(2))
        stage.click(stage.button({ x: 4, y: 8, width: 100, height: ROW_HEIGHT }, { parent: cover.id }).text);
      if (field) return stage.enter('fill', name, stage.word('values'));
      stage.click(name);
      stage.ask({ text: name });
    },
  },

  clipping: {
    build(stage) {
      const { random } = stage;
      const [height, scrolled] = [random.between(90, 130), random.between(0, 100)];
      const scroller = stage.add('scroller', {
        box: { x: 0, y: 40, width: 200, height: height - 20 },
        scrolled,
      });
      const names = numbered(stage.word('nouns'), 7);
      names.forEach((text, row) =>
        stage.button({ ...inRow(0, 20, 150), y: row * 38 }, { text, parent: scroller.id }),
      );
      // What a click would hit, if it went to the middle of a row that is cut.
      stage.button({ ...inRow(0, 0, 200), y: 3 });
      stage.button({ ...inRow(0, 0, 200), y: height + 21 });
      for (const y of [scrolled, scrolled + height - 21]) stage.click(names[Math.floor(y / 38)]);
      stage.click(random.pick(names));
      stage.ask(stage.target(random.pick(names)));
    },
  },

  // The toolkit sets the height of a row, so several are clicked, and one may lie under the view's border or its scroll bar.
  frames: {
    needs: 'tables',
    build(stage) {
      const { random } = stage;
      const type = random.pick(['table', 'list', 'scroller'] as const);
      const view = stage.add(type, {
        box: { x: 0, y: 0, width: 240, height: random.between(120, 160) },
        ...(type === 'table' && { text: stage.word('nouns') }),
        frame: random.pick([1, 2, random.between(3, 14)]),
        ...(random.oneIn(3) && { wide: 300 }),
        scrolled: random.between(0, 60),
      });
      const names = numbered(stage.word('values'), 14);
      const role = ({ table: 'cell', list: 'listitem', scroller: 'button' } as const)[type];
      names.forEach((text, row) => {
        if (role === 'cell') stage.row(view, text);
        else if (role === 'listitem') stage.add(role, { parent: view.id, text });
        else stage.button({ ...inRow(0, 20, 150), y: row * 38 }, { parent: view.id, text });
      });
      for (const name of random.shuffled(names.slice(0, 11)).slice(0, 5))
        stage.try({ do: 'click', target: stage.has('tree') ? { role, name } : { text: name } });
    },
  },

  headers: {
    needs: 'tables',
    build(stage) {
      const { random } = stage;
      const box = { x: 0, y: 0, width: 220, height: 150 };
      const table = stage.add(stage.has('drawnTables') ? 'drawnTable' : 'table', {
        box,
        text: stage.word('nouns'),
        scrolled: random.between(5, 70),
      });
      const names = numbered(stage.word('values'), 12);
      for (const text of names) stage.row(table, text);
      for (const row of [Math.floor(table.scrolled / 26), random.between(0, 8)])
        stage.click(names[row], 'cell');
      stage.ask(stage.target(random.pick(names), 'cell'));
      stage.ask(stage.target(table.text, 'any'));
    },
  },

  wrapping: {
    needs: 'wrapping',
    build(stage) {
      const words = Array.from({ length: 5 }, () => stage.word('values'));
      stage.add('label', { box: { x: 0, y: 0, width: 190, height: 80 }, text: words.join(' ') });
      stage.ask({ text: words.slice(1, 4).join(' ') });
      stage.ask({ text: `${words[0]} ${words[2]}` });
      if (!stage.has('links')) return;
      // The second link ends one line and begins the next, so the middle of its box lies on one of the others.
      const paragraph = stage.add('paragraph', { box: { x: 0, y: 100, width: 250, height: 70 } });
      const links = ['delete my whole account', 'terms of use', 'cancel the contract'];
      for (const text of links) stage.add('link', { parent: paragraph.id, text });
      for (const name of links.slice(1)) stage.try({ do: 'click', target: { role: 'link', name } });
    },
  },

  twins: {
    build(stage) {
      const { random } = stage;
      const { text } = stage.button(inRow(0));
      stage.button(inRow(0, 160), { text, shown: random.oneIn(2) });
      stage.click(text);
      const below = stage.field('textbox', { ...wide(0), x: 10, y: 80 }, { value: stage.word('values') });
      const cover = stage.add('cover', { box: { x: 0, y: 60, width: 310, height: 110 } });
      const box = { ...wide(0), x: 10, y: random.pick([20, 60]) };
      const above = stage.field(
        'textbox',
        box,
        { parent: cover.id, value: stage.word('values') },
        below.name,
      );
      for (const { value } of [below, above]) stage.ask({ role: 'textbox', name: below.name, value });
      stage.enter('fill', below.name, stage.word('values'));
    },
  },

  names: {
    build(stage) {
      const { random } = stage;
      const pair = random.pick([
        ['Save', 'Save all'],
        ['Send', "Don't Send"],
        ['Paid', 'Unpaid'],
        ['Item 1', 'Item 11'],
        ['QA', 'Q&A'],
        ['myfile', 'my_file'],
      ]);
      const shown = random.oneIn(3) ? pair.slice(1) : random.shuffled(pair);
      shown.forEach((text, at) => stage.button(inRow(0, at * 160), { text }));
      stage.click(random.pick(pair));
      stage.ask(stage.target(pair[0]));
      const options = random.pick([
        ['kB', 'Mb', 'MB', 'GB'],
        ['None', 'Plan 12', 'Plan 1', 'Plan 2'],
        ['Off', 'Text file', 'Text'],
      ]);
      const list = stage.field('combobox', wide(1), { options, value: options[0] });
      stage.enter('select', list.name, random.pick(options.slice(1)));
      const noun = stage.word('nouns');
      const labels = random.shuffled([random.pick([noun, noun, `Last ${noun}`]), `${noun} 2`]);
      labels.forEach((name, at) => stage.field('textbox', wide(2 + at), {}, name));
      stage.enter('fill', random.pick([...labels, noun]), stage.word('values'));
    },
  },

  signs: {
    build(stage) {
      // prettier-ignore
      const pairs = stage.random.shuffled([
        ['Age ≥ 18', 'Age > 18'], ['Size ≤ 5', 'Size < 5'], ['Count ≠ 0', 'Count = 0'], ['Rate 5‰', 'Rate 5%'],
        ['Page 1/2', 'Page 1'], ["Total 12'000", 'Total 12'], ['Change -14', 'Change 14'], ['Price 14.5', 'Price 14'],
      ]);
      pairs.slice(0, 3).forEach(([text, near], row) => {
        stage.add('label', { box: inRow(row, 0, 200), text });
        stage.ask({ text: near });
        if (row === 0) stage.try({ do: 'expect', target: { text }, absent: true });
      });
      const touching = [0, 80].map((x) => stage.button(inRow(3, x, 80)).text);
      stage.ask({ text: touching.join(' ') });
      stage.click(stage.random.pick(touching));
    },
  },

  // The tree has a name that is not on the screen, and the screen a caption that is not in the tree.
  captions: {
    needs: 'tree',
    build(stage) {
      const { text, alias } = stage.button(inRow(0), { alias: `btn-${stage.word('values')}` });
      const icon = stage.button(inRow(1, 0, 44), { text: '+', alias: stage.word('actions') });
      stage.try({ do: 'click', target: { role: 'button', name: stage.random.pick([text, alias]) } });
      stage.ask({ role: 'button', name: text });
      stage.ask({ text: icon.alias });
    },
  },

  // A button lies in the middle of an item.
  nested: {
    needs: 'itemButtons',
    build(stage) {
      const list = stage.add('list', { box: { x: 0, y: 0, width: 300, height: 120 } });
      const item = stage.add('listitem', {
        parent: list.id,
        text: stage.word('values'),
        box: inRow(0, 0, 300),
      });
      const { text } = stage.button(inRow(0, 100, 100), { parent: item.id });
      stage.try({ do: 'click', target: { role: 'listitem', name: { contains: item.text } } });
      stage.try({ do: 'expect', target: { role: 'button', name: text }, absent: true });
    },
  },

  hover: {
    build(stage) {
      const row = stage.button(inRow(1, 0, 300));
      const cover = stage.add('cover', { box: inRow(1, 90, 120), shown: false });
      stage.button({ x: 10, y: 0, width: 100, height: 32 }, { parent: cover.id });
      row.reveals = cover.id;
      stage.click(row.text);
    },
  },

  unlisted: {
    needs: 'unlisted',
    build(stage) {
      const { text } = stage.button(inRow(1), { unlisted: true });
      stage.try({ do: 'expect', target: { role: 'button', name: text }, absent: true });
    },
  },

  // The popup lies over the field and the button that come next.
  suggestions: {
    needs: 'suggestions',
    build(stage) {
      const word = stage.word('values');
      const suggestions = ['field', 'stone', 'wood'].map((ending) => word + ending);
      const first = stage.field('textbox', wide(0), { suggestions });
      const second = stage.field('textbox', wide(1));
      stage.enter('fill', first.name, word);
      stage.enter('fill', second.name, stage.word('values'));
      stage.click(stage.button(inRow(2, 120)).text);
    },
  },

  transparent: {
    needs: 'transparency',
    build(stage) {
      const { text } = stage.button(inRow(1), { transparent: true });
      stage.ask(stage.target(text));
      stage.click(text);
      stage.enter('fill', stage.field('textbox', wide(3), { transparent: true }).name, '12');
    },
  },

  // A name and its value cannot be changed, and the field below them has no label.
  'read-only': {
    build(stage) {
      const { text } = stage.add('label', { box: inRow(1, 0, 90), text: stage.word('nouns') });
      stage.add('label', { box: inRow(1, 94), text: stage.word('values') });
      stage.add('textbox', { box: { ...wide(2), y: 84 } });
      stage.enter('fill', text, stage.word('values'));
    },
  },

  // Some words stand right above a field that has a label of its own.
  remarks: {
    build(stage) {
      const { text } = stage.add('label', { box: inRow(1, 94), text: stage.word('nouns') });
      const { name } = stage.field('textbox', { ...wide(2), y: 84 });
      for (const label of [text, name]) stage.enter('fill', label, stage.word('values'));
    },
  },

  // Two columns, one of which begins lower. Labels mostly stand above their fields, and a hint may stand under one.
  columns: {
    build(stage) {
      const { random } = stage;
      const fields = random.shuffled([0, random.between(0, 45)]).flatMap((top, column) => {
        const [x, isStacked] = [160 * column, !random.oneIn(4)];
        const hasHint = random.oneIn(3);
        if (hasHint)
          stage.add('label', { box: { x, y: top + 60, width: 140, height: 22 }, text: stage.word('values') });
        return (hasHint ? [top] : [top, top + 72]).map((y) => {
          const rest = random.oneIn(4) ? { options: ['North', 'South'], value: 'North' } : {};
          const type = rest.options ? 'combobox' : 'textbox';
          const box = { x, y: y + 24, width: 150, height: 34 };
          if (!isStacked) return stage.field('textbox', box);
          const { id, text } = stage.add('label', {
            box: { ...box, y, height: 22 },
            text: stage.word('nouns'),
          });
          return Object.assign(stage.add(type, { box, label: id, tied: random.oneIn(2), ...rest }), {
            name: text,
          });
        });
      });
      for (const { name, options } of fields)
        stage.enter(options ? 'select' : 'fill', name, options?.[1] ?? String(random.between(200, 999)));
      const { type, name } = random.pick(fields);
      stage.ask({ role: type, name });
    },
  },

  // Each label has a field on both sides. It tells most in a form that runs from right to left.
  pairs: {
    build(stage) {
      const fields = [0, 160].map((x) =>
        stage.field('textbox', inRow(1, x, 156), { value: stage.word('values') }),
      );
      for (const { name } of fields) stage.enter('fill', name, String(stage.random.between(200, 999)));
      stage.ask({ role: 'textbox', name: fields[1].name, value: stage.random.pick(fields).value });
    },
  },

  ticks: {
    needs: 'tree',
    build(stage) {
      const { random } = stage;
      for (const [row, value] of ['true', 'false', ...(stage.has('mixed') ? ['mixed'] : [])].entries()) {
        const { text } = stage.add('checkbox', { box: inRow(row), text: stage.word('nouns'), value });
        stage.ask({ role: 'checkbox', name: text, checked: random.oneIn(2) });
        stage.enter('check', text, String(random.oneIn(2)));
      }
    },
  },

  // Ticks with no caption of their own, each with a label after it.
  'bare-ticks': {
    needs: 'tree',
    build(stage) {
      const names = [0, 150].map((x) => {
        const { id, text } = stage.add('label', { box: inRow(1, x + 34, 100), text: stage.word('nouns') });
        stage.add('checkbox', { box: inRow(1, x, 30), label: id, value: 'false' });
        return text;
      });
      for (const name of names) stage.enter('check', name, 'true');
    },
  },

  limits: {
    build(stage) {
      const { random } = stage;
      const short = stage.field('textbox', wide(0), { limit: random.between(4, 8) });
      const number = stage.field('spinbutton', wide(1), { value: '7' });
      const list = stage.field('combobox', wide(2), {
        options: ['Small', 'Medium', 'Extra large'],
        value: 'Small',
      });
      stage.enter('fill', short.name, stage.word('values'));
      for (const value of [random.between(10, 100), random.between(101, 900), 2.25])
        stage.enter('fill', number.name, String(value));
      if (random.oneIn(2))
        stage.enter('fill', stage.field('textbox', wide(3), { enabled: false }).name, '12');
      if (random.oneIn(2)) stage.enter('select', list.name, random.pick(['Huge', 'Large']));
    },
  },

  menus: {
    needs: 'menus',
    build(stage) {
      const paths = ['File', 'Tools'].flatMap((title) => {
        const menu = stage.add('menu', { text: title });
        const more = stage.add('menu', { text: 'More', parent: menu.id });
        const entry = (path: string[], parent: Widget, text: string, enabled?: boolean) => [
          ...path,
          stage.add('entry', { parent: parent.id, text, enabled }).text,
        ];
        return [
          ...stage.random.shuffled(['Open', 'Open recent']).map((text) => entry([title], menu, text)),
          entry([title], menu, 'Close', title === 'File'),
          entry([title, 'More'], more, 'Open'),
        ];
      });
      for (const entries of stage.random.shuffled([...paths, ['File', 'Quit']]).slice(0, 3))
        stage.try({ do: 'menu', entries });
    },
  },

  late: {
    build(stage) {
      const dialog = stage.add('dialog', { text: 'Notice', box: { x: 0, y: 0, width: 320, height: 120 } });
      const { text } = stage.add('label', { parent: dialog.id, box: inRow(0, 20, 200), text: 'Fatal error' });
      const opener = stage.button(inRow(0), { effects: [soon(stage, [dialog.id, 'shown', true])] });
      const { name } = stage.field('textbox', wide(1));
      stage.field('textbox', inRow(1, 20, 280), { parent: dialog.id }, name);
      stage.ask(stage.target(text, 'label'), opener);
      stage.enter('fill', name, stage.word('values'), opener);
      if (!stage.has('tree')) return;
      const box = stage.add('checkbox', { box: inRow(3), text: stage.word('nouns'), value: 'true' });
      stage.enter(
        'check',
        box.text,
        'true',
        stage.button(inRow(2), { effects: [soon(stage, [box.id, 'value', false])] }),
      );
    },
  },

  busy: {
    build(stage) {
      const error = stage.add('label', { box: inRow(0, 160), text: 'Disk full', shown: false });
      const failing = stage.button(inRow(0), { effects: [afterWork(stage, [error.id, 'shown', true])] });
      stage.ask(stage.target(error.text, 'label'), failing);

      const status = stage.add('label', { box: inRow(1, 160), text: 'All is well' });
      const changing = stage.button(inRow(1), {
        effects: [afterWork(stage, [status.id, 'value', 'Gone wrong'])],
      });
      stage.ask(stage.target(stage.random.pick([status.text, 'Gone wrong']), 'label'), changing);

      // Nothing can foresee a move by a timer or a worker, so these two trade places while the program takes no input.
      const [left, right] = [stage.button(inRow(3)), stage.button(inRow(3, 160))];
      const moveTo = ({ id }: Widget, { box }: Widget): Effect['change'] => [id, 'place', box.x, box.y];
      const first = afterWork(stage, moveTo(left, right), ['timer', 'worker']);
      const effects = [first, { ...first, ms: 0, delay: 'compute' as const, change: moveTo(right, left) }];
      stage.click(left.text, 'button', stage.button(inRow(2), { effects }));
    },
  },

  undone: {
    build(stage) {
      const undoing = (widget: Widget) =>
        (widget.effects = [soon(stage, [widget.id, 'value', widget.value])]);
      const field = stage.field('textbox', wide(0), { value: stage.word('values') });
      const list = stage.field('combobox', wide(1), {
        options: ['Daily', 'Weekly', 'Never'],
        value: 'Daily',
      });
      [field, list].forEach(undoing);
      stage.enter('fill', field.name, String(stage.random.between(2, 9)));
      stage.enter('select', list.name, 'Weekly');
      if (!stage.has('tree')) return;
      const box = stage.add('checkbox', { box: inRow(2), text: stage.word('nouns'), value: 'false' });
      undoing(box);
      stage.enter('check', box.text, 'true');
    },
  },

  ...SCOPE_SCENES,
};

/** The last two are not scenes: they change a whole form, and a whole program. */
export const KINDS = [...Object.keys(SCENES), 'right-to-left', 'scales'];

const CORNERS = [10, 350].flatMap((x) => [8, 18 + STAGE_SIZE.height].map((y) => ({ x, y })));

function mirror(widgets: Widget[]) {
  const flip = (x: number, { box, parent }: Widget) =>
    (widgets.find(({ id }) => id === parent)?.box.width ?? FORM_SIZE.width) - x - box.width;
  for (const widget of widgets) {
    if (widget.box) widget.box = { ...widget.box, x: flip(widget.box.x, widget) };
    for (const { change } of widget.effects ?? [])
      if (change[1] === 'place')
        change[2] = flip(
          Number(change[2]),
          widgets.find(({ id }) => id === change[0]),
        );
  }
}

/** Those of the kinds that a toolkit can show. If none of them is a scene, all scenes are meant. */
export function scenesFor(toolkit: Toolkit, kinds: string[]) {
  const named = kinds.filter((kind) => kind in SCENES);
  const canShow = (kind: string) => !SCENES[kind].needs || toolkit.features.includes(SCENES[kind].needs);
  return (named.length > 0 ? named : Object.keys(SCENES)).filter(canShow);
}

/** A form of up to four scenes. A kind that changes all of it is rare among many kinds, and certain among few. */
export function describeForm(
  random: Random,
  toolkit: Toolkit,
  kinds: string[],
): { form: Form; probes: Probe[] } {
  const widgets: Widget[] = [];
  const unused = {
    actions: random.shuffled(WORDS.actions),
    nouns: random.shuffled(WORDS.nouns),
    values: random.shuffled(WORDS.values),
  };
  const scenes = random.shuffled(scenesFor(toolkit, kinds)).slice(0, CORNERS.length);
  const probes = scenes.flatMap((kind, at) => {
    const stage = new Stage(kind, random, toolkit, CORNERS[at], widgets, unused);
    SCENES[kind].build(stage);
    return stage.probes;
  });
  const rightToLeft = toolkit.features.includes('rightToLeft') && isDue('right-to-left', kinds, random);
  if (rightToLeft) mirror(widgets);
  return { form: { rightToLeft, widgets }, probes: random.shuffled(probes) };
}

export const isDue = (kind: string, kinds: string[], random: Random) =>
  kinds.includes(kind) && (kinds.length < KINDS.length / 2 || random.oneIn(5));
