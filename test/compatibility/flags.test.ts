import { expect, test } from 'vitest';
import { sightloop } from '../support/cli.js';

const DISPLAY = 'display size keep-home screen';
const SUITE = `json out ${DISPLAY} var seed timeout-scale verbose`;

test.each(
  Object.entries({
    run: `${SUITE} tag retries shard workers remote`,
    validate: 'json var',
    watch: `${SUITE} cycles duration interval`,
    find: `json ${DISPLAY} image text region scales confidence language`,
    snip: `json ${DISPLAY} region text language force`,
    merge: 'json out',
    serve: `${DISPLAY} port host data allow-commands tls-cert tls-key insecure`,
    loop: 'json',
    doctor: `json ${DISPLAY}`,
    init: 'json',
  }),
)('"%s" still takes the flags of the first release', async (command, flags) => {
  const { stdout } = await sightloop([command, '--help']);
  const listed = Array.from(stdout.matchAll(/^ {2}--([a-z-]+)/gm), ([, name]) => name);
  expect(listed).toEqual(expect.arrayContaining(flags.split(' ')));
});
