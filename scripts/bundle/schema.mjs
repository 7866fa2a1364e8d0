import path from 'node:path';
import { loadSchema } from '../generate/validators.mjs';
import { write } from './lib/ncc.mjs';

export default async function (dist) {
  write(path.join(dist, 'sequence.schema.json'), `${JSON.stringify(await loadSchema('sequence'))}\n`);
}
