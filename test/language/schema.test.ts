import { Ajv } from 'ajv';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { DIST, ROOT } from '../support/cli.js';

const schema = JSON.parse(readFileSync(path.join(DIST, 'sequence.schema.json'), 'utf8'));
const validate = new Ajv({ strictTypes: false }).compile(schema);

test.each(['galculator', 'mousepad', 'popup', 'shared/galculator'])(
  'the shipped schema accepts %s.yml as an editor reads it',
  (name) => {
    validate(parse(readFileSync(path.join(ROOT, 'sequences', `${name}.yml`), 'utf8')));
    expect(validate.errors).toBeNull();
  },
);

test.each(['[clik: a]', '[{ repeatUntil: a }]', '[sleep: soon]', '[{ log: a, click: b }]'])(
  'and refuses the steps %s',
  (steps) => {
    expect(validate(parse(`steps: ${steps}`))).toBe(false);
  },
);
