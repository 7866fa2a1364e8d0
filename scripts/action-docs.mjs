// Rewrites the tables of inputs and outputs in docs/action.md from action.yml.
import { readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { parse } from 'yaml';

const PAGE = new URL('../docs/action.md', import.meta.url);
const STATED_DEFAULT = / Default: (.*)\.$/;
const LOOP_ONLY = /^Loop: /;

export function withFreshTables(page) {
  const { inputs, outputs } = parse(readFileSync(new URL('../action.yml', import.meta.url), 'utf8'));
  const isLoops = ([, { description }]) => LOOP_ONLY.test(description);
  const all = Object.entries(inputs);
  const tables = {
    inputs: inputTable(all.filter((input) => !isLoops(input))),
    'loop-inputs': inputTable(all.filter(isLoops)),
    outputs: table(
      ['Output', 'Value'],
      Object.entries(outputs).map(([name, { description }]) => [`\`${name}\``, description]),
    ),
  };
  return page.replace(
    /(<!-- from action\.yml: (\S+) -->\n)[^]*?(<!-- end -->)/g,
    (_, start, name, end) => `${start}\n${tables[name]}\n${end}`,
  );
}

function inputTable(inputs) {
  const rows = inputs.map(([name, { description, default: value }]) => [
    `\`${name}\``,
    value === undefined ? (STATED_DEFAULT.exec(description)?.[1] ?? '') : `\`${value}\``,
    description
      .replace(LOOP_ONLY, '')
      .replace(STATED_DEFAULT, '')
      .replace(/^./, (first) => first.toUpperCase()),
  ]);
  return table(['Input', 'Default', 'Meaning'], rows);
}

function table(head, rows) {
  const line = (cells) => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |\n`;
  return [head, head.map(() => '---'), ...rows].map(line).join('');
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  writeFileSync(PAGE, withFreshTables(readFileSync(PAGE, 'utf8')));
}
