// The scenes for `in`, `has`, `count`, `names`, matchers and `offscreen`.
import type { Name, Query } from './form.js';
import { inRow, numbered, ROW_HEIGHT, type Scene, type Stage } from './stage.js';

/** True about half of the time. */
function about({ random }: Stage, count: number): Query['count'] {
  const near = Math.max(0, count + random.pick([-1, 0, 0, 1]));
  return random.pick([near, near, near, { min: Math.max(1, near) }, { max: near }]);
}

/** One that means this name and no other. */
function matcherFor({ random }: Stage, name: string): Name {
  return random.pick([name, { equals: name }, { matches: `^${name}$` }]);
}

const sometimesOffscreen = ({ random }: Stage) => random.oneIn(2) && { offscreen: random.oneIn(2) };

export const SCOPE_SCENES: Record<string, Scene> = {
  groups: {
    needs: 'tree',
    build(stage) {
      const { random } = stage;
      const [label, action] = [stage.word('nouns'), stage.word('actions')];
      const groups = [0, 96].map((y) => {
        const box = { x: 0, y, width: 316, height: 92 };
        const { id: parent, text: name } = stage.add('group', { box, text: stage.word('nouns') });
        const value = stage.word('values');
        stage.field('textbox', { x: 6, y: 22, width: 190, height: ROW_HEIGHT }, { parent, value }, label);
        stage.button(
          { x: 204, y: 22, width: 100, height: ROW_HEIGHT },
          { parent, text: action, shown: !random.oneIn(4) },
        );
        return { scope: { role: 'group', name }, value };
      });
      const any = () => random.pick(groups);
      const button = { role: 'button', name: action };
      const field = () => ({ role: 'textbox', name: label, value: any().value });
      stage.try({ do: 'click', target: { ...stage.target(action), in: any().scope } });
      stage.try({ do: 'click', target: { ...button, in: { role: 'group', has: field() } } });
      stage.try({ do: 'fill', label, in: any().scope, value: stage.word('values') });
      stage.ask({ ...random.pick([field(), button, { text: any().value }]), in: any().scope });
      stage.ask({ ...any().scope, has: random.pick([field(), button, { text: action }]) });
      stage.tally({ ...stage.target(action), count: about(stage, 2) });
    },
  },

  // Two lists side by side, whose items have the same names.
  lists: {
    needs: 'tree',
    build(stage) {
      const { random } = stage;
      const word = stage.word('values');
      const lists = [0, 160].map((x) => {
        const type = stage.has('listViews') && random.oneIn(2) ? 'listView' : 'list';
        const all = numbered(word, random.pick([random.between(1, 4), random.between(9, 25)]));
        const box = { x, y: 0, width: 150, height: random.between(110, 180) };
        const scrolled = all.length > 8 ? random.between(0, 200) : 0;
        const { id, alias } = stage.add(type, { box, alias: stage.word('nouns'), scrolled });
        const hidden = type === 'list' && stage.has('hiddenItems') && random.oneIn(3) && random.pick(all);
        for (const text of all)
          stage.add('listitem', { parent: id, text, ...(text === hidden && { shown: false }) });
        const items = { role: 'listitem', in: { role: 'list', name: alias } };
        return { items, all, names: all.filter((name) => name !== hidden) };
      });
      const one = ({ items, all } = random.pick(lists)) => ({
        ...items,
        name: matcherFor(stage, random.pick(all)),
      });
      const { items, all, names } = random.pick(lists);
      const listed = random.pick([names, all, names.slice(0, -1), names.toReversed()]);
      if (listed.length > 0) stage.tally({ ...items, names: listed.map((name) => matcherFor(stage, name)) });
      for (const list of lists) stage.tally({ ...list.items, count: about(stage, list.names.length) });
      stage.tally({ ...items, count: about(stage, names.length), offscreen: false });
      stage.try({ do: 'click', target: one() });
      stage.ask({ ...one(), ...sometimesOffscreen(stage) });
      stage.ask({ ...items, name: `${word} ${all.length + 1}` });
    },
  },

  rows: {
    needs: 'tables',
    build(stage) {
      const { random } = stage;
      const [word, ...states] = [0, 1, 2].map(() => stage.word('values'));
      const names = numbered(word, random.pick([random.between(2, 4), random.between(11, 30)]));
      const table = stage.add('table', {
        box: { x: 0, y: 0, width: 300, height: random.between(140, 180) },
        text: `${stage.word('nouns')} ${stage.word('nouns')}`,
        alias: stage.word('nouns'),
        scrolled: names.length > 8 ? random.between(0, 200) : 0,
      });
      const own = names.map(() => random.pick(states));
      names.forEach((name, at) => stage.row(table, name, own[at]));
      const rows = { role: 'row', in: { role: 'table', name: table.alias } };
      const having = (name: string) => ({
        ...rows,
        has: random.pick([{ role: 'cell', name }, { text: name }]),
      });
      const stateOf = (at: number, name = own[at]) => ({ role: 'cell', name, in: having(names[at]) });
      const any = () => random.between(0, names.length - 1);
      stage.try({ do: 'click', target: stateOf(any()) });
      stage.try({ do: 'click', target: having(names[any()]) });
      stage.ask({ ...stateOf(any(), random.pick(states)), ...sometimesOffscreen(stage) });
      stage.ask(having(`${word} ${random.between(1, names.length + 2)}`));
      stage.tally({ ...rows, name: { contains: word }, count: about(stage, names.length) });
      stage.tally({
        ...having(states[0]),
        count: about(stage, own.filter((one) => one === states[0]).length),
      });
    },
  },

  // A form that is longer than its pane, with widgets that the wheel would turn.
  offscreen: {
    needs: 'tree',
    build(stage) {
      const { random } = stage;
      const box = { x: 0, y: 0, width: 300, height: random.between(100, 150) };
      const { id: parent } = stage.add('scroller', { box, scrolled: random.between(0, 200) });
      const word = stage.word('nouns');
      const all = numbered(word, 9).map((name, row) => {
        const place = { x: 14, y: 4 + row * 42, width: 250, height: ROW_HEIGHT };
        const type = random.pick(['textbox', 'textbox', 'spinbutton', 'checkbox'] as const);
        if (type !== 'checkbox') return stage.field(type, place, { parent, value: '7' }, name);
        const rest = {
          box: place,
          parent,
          text: name,
          value: String(random.oneIn(2)),
          shown: !random.oneIn(4),
        };
        return { ...stage.add(type, rest), name };
      });
      const [entered, ...asked] = random.shuffled(all).slice(0, 4);
      if (entered.type === 'checkbox') stage.enter('check', entered.name, String(random.oneIn(2)));
      else stage.enter('fill', entered.name, String(random.between(10, 99)));
      for (const { type: role, name } of asked.slice(1))
        stage.try({
          do: 'expect',
          target: { role, name, ...(random.oneIn(4) && { offscreen: false }) },
          absent: true,
        });
      stage.ask({ role: asked[0].type, name: asked[0].name });
      const ticked = all.filter(({ value, shown }) => shown && value === 'true');
      stage.tally({
        role: 'checkbox',
        name: { contains: word },
        checked: true,
        count: about(stage, ticked.length),
      });
    },
  },

  matchers: {
    needs: 'tree',
    build(stage) {
      const { random } = stage;
      const [verb, word] = [stage.word('actions'), stage.word('values')];
      const names = random
        .shuffled([verb, `${verb} all`, `${verb} 12`, `Auto ${verb.toLowerCase()}`])
        .slice(1);
      names.forEach((text, row) => stage.button(inRow(row, 0, 160), { text }));
      const field = stage.field('textbox', inRow(3, 0, 280), { value: `${word} (2.5)` });
      // prettier-ignore
      const button = () => ({ role: 'button', name: random.pick<Name>([
        { contains: verb.toUpperCase() }, { contains: `${verb} a` }, { equals: verb }, { equals: verb.toLowerCase() },
        { matches: `^${verb}` }, { matches: `${verb} \\d+$` }, { matches: ` ${verb.toLowerCase()}$` },
      ]) });
      stage.try({ do: 'click', target: button() });
      stage.ask(button());
      stage.tally({ ...button(), count: random.between(0, 3) });
      stage.tally({
        role: 'button',
        name: { contains: verb },
        names: random.pick([names, random.shuffled(names)]),
      });
      // prettier-ignore
      const value = random.pick<Name>([{ contains: '(2.5' }, { contains: '2.5.' }, { equals: word }, { matches: '\\d\\)$' }, { matches: '^\\d' }]);
      stage.ask({ role: 'textbox', name: field.name, value });
    },
  },
};
