import { spawnSync } from 'node:child_process';
import {
  chmodSync,
  existsSync,
  mkdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import path from 'node:path';
import { PNG } from 'pngjs';
import { describe, expect, test } from 'vitest';
import { centreOf } from '../../src/vision/geometry.js';
import { decodeFrame, encodePng } from '../../src/vision/image-file.js';
import { CLI, ROOT, sightloop } from '../support/cli.js';
import { folderWith } from '../support/folder.js';
import { copyOf, fill } from '../vision/pictures.js';
import {
  BASELINE,
  CANVAS,
  filesIn,
  GIMP,
  IMAGES,
  resultsIn,
  SCREEN,
  SHOWN_SECRET,
  STROKE,
} from './support.js';

/** A project, and the command line in it. */
function project(files) {
  const cwd = folderWith(files);
  const cli = (...args) => sightloop(args, { cwd, env: { PASSWORD: SHOWN_SECRET } });
  const results = resultsIn(path.join(cwd, 'sightloop-results'));
  return {
    cwd,
    cli,
    results,
    run: (screen, ...args) => cli('run', '--screen', screen, ...args),
    bytes: (file) => readFileSync(path.join(cwd, file)),
    first: () => results.result().sequences[0],
    editResult: (from, to) =>
      writeFileSync(path.join(results.out, 'result.json'), results.text('result.json').replaceAll(from, to)),
  };
}

async function screenWith(box, color) {
  const frame = await decodeFrame({ name: SCREEN, bytes: readFileSync(SCREEN) });
  return path.join(
    folderWith({ 'screen.png': await encodePng(fill(copyOf(frame), box, color)) }),
    'screen.png',
  );
}

test('a pale box fails a snapshot, and passes once it is accepted', async () => {
  const { cli, run, first, results, bytes } = project({ 'sequences/paint.yml': CANVAS, [BASELINE]: STROKE });
  const failed = await run(GIMP);
  expect(failed.status).toBe(1);
  expect(first().error).toMatchObject({
    code: 'SNAPSHOT_MISMATCH',
    message: expect.stringMatching(/13,041 pixels changed.*sightloop accept/),
  });
  expect(first().snapshots).toEqual([
    {
      name: 'canvas',
      outcome: 'mismatch',
      baselineFile: BASELINE,
      size: { width: 394, height: 294 },
      baselineSize: { width: 394, height: 294 },
      differentPixels: 13041,
      differenceBox: { x: 212, y: 14, width: 161, height: 81 },
      baseline: 'paint/baseline-canvas.png',
      actual: 'paint/actual-canvas.png',
      difference: 'paint/difference-canvas.png',
    },
  ]);
  expect(results.text('summary.md')).toContain('```sh\nsightloop accept\n```');
  expect(results.text('junit.xml')).toContain('[[ATTACHMENT|sightloop-results/paint/difference-canvas.png]]');

  expect((await cli('accept', '--dry-run')).stdout).toContain(BASELINE);
  expect(bytes(BASELINE)).toEqual(STROKE);
  expect(await cli('accept')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining(`replaced  ${BASELINE}`),
  });
  expect((await run(GIMP)).status).toBe(0);
  expect(await cli('accept')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('Nothing to accept'),
  });
});

test.each([
  ['missing', {}, 'SNAPSHOT_MISSING'],
  ['damaged', { [BASELINE]: STROKE.subarray(0, 500) }, 'BAD_IMAGE'],
  ['of another size', { [BASELINE]: IMAGES['images/cancel.png'] }, 'SNAPSHOT_MISMATCH'],
])('a baseline that is %s fails, and is written only on request', async (_, files, code) => {
  const { cwd, run, first, bytes, results } = project({ 'sequences/paint.yml': CANVAS, ...files });
  const failed = await run(GIMP, '--out', 'my results');
  expect([failed.status, failed.stdout]).toEqual([1, expect.stringContaining(code)]);
  expect(failed.stdout).toContain("sightloop accept 'my results'");
  expect(existsSync(path.join(cwd, BASELINE)) ? bytes(BASELINE) : undefined).toEqual(files[BASELINE]);

  expect(await run(GIMP, '--update-snapshots')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining(BASELINE),
  });
  expect(first().snapshots[0].outcome).toBe('updated');
  expect(bytes(BASELINE)).toEqual(bytes('my results/paint/actual-canvas.png'));
  expect((await run(GIMP, '--update-snapshots')).status).toBe(0);
  expect([first().snapshots, results.files().filter((file) => file.endsWith('.png'))]).toEqual([
    undefined,
    [],
  ]);
});

test('masks and maxDiffPixels let through just what they name', async () => {
  const { run, first } = project({
    ...IMAGES,
    'sequences/form.yml': `
regions: { corner: { x: 0, y: 0, width: 20, height: 20 } }
defaults: { timeoutMs: 0 }
steps:
  - { snapshot: named, mask: [corner], onFail: ignore }
  - { snapshot: elsewhere, mask: [{ x: 500, y: 0, width: 20, height: 20 }, { image: ../images/cancel.png }], onFail: ignore }
  - { snapshot: enough, maxDiffPixels: 100, onFail: ignore }
  - { snapshot: too few, maxDiffPixels: 99, onFail: ignore }`,
  });
  await run(SCREEN, '--update-snapshots');
  await run(await screenWith({ x: 5, y: 5, width: 10, height: 10 }, 0xff0000));
  expect(first().snapshots.map(({ name, differentPixels }) => [name, differentPixels])).toEqual([
    ['elsewhere', 100],
    ['too few', 100],
  ]);
});

test('an update does not hide that one name is used for two pictures', async () => {
  const { run, first } = project({
    'sequences/a.yml': `
defaults: { timeoutMs: 0 }
steps: [{ snapshot: same, region: { x: 0, y: 0, width: 10, height: 10 } }, { snapshot: same, region: { x: 0, y: 0, width: 20, height: 10 } }]`,
  });
  await run(SCREEN, '--update-snapshots');
  expect(first().error.message).toContain('it is 20x');
});

test.each([
  ['one after the other', []],
  ['on two workers', ['--workers', '2']],
])('an update refuses two sequences that take different pictures under one name, %s', async (_, flags) => {
  const using = (x) => `include: ../shared.yml\nvars: { x: ${x} }\nsteps: [{ commandId: check }]`;
  const { run, results } = project({
    'shared.yml': `commands:
  check: [{ snapshot: main, region: { x: 0, y: 0, width: "\${x}", height: 9 }, timeoutMs: 0 }]`,
    'sequences/a.yml': using(10),
    'sequences/b.yml': using(20),
  });
  expect((await run(SCREEN, '--update-snapshots', ...flags)).status).toBe(1);
  const [failed, passed] = results.result().sequences.sort((a, b) => a.status.localeCompare(b.status));
  expect(passed.status).toBe('Succeeded');
  expect(failed.error.message).toContain(
    `(sequence "${passed.id}", shared.yml:2). If both are right, give each its own name`,
  );
});

test('an update refuses names that differ only in letter case', async () => {
  const { run, first, cwd } = project({
    'sequences/a.yml': 'steps: [{ snapshot: Main }, { snapshot: main }]',
  });
  expect((await run(SCREEN, '--update-snapshots')).status).toBe(1);
  expect(first().error.message).toMatch(/"main" and "Main".*letter case.*Rename one/);
  expect(filesIn(path.join(cwd, 'sequences/snapshots'))).toEqual([`a/Main-${process.platform}.png`]);
});

test('older results do not undo newer ones, and the page names its own', async () => {
  const { cli, run, bytes } = project({ 'sequences/paint.yml': CANVAS });
  const accept = async (folder) => (await cli('accept', folder, '--json')).json().accepted[0].action;
  const third = await screenWith({ x: 0, y: 0, width: 1280, height: 720 }, 0xff0000);
  await run(SCREEN, '--out', 'without');
  await run(third, '--update-snapshots');
  await Promise.all([run(SCREEN, '--out', 'older'), run(GIMP, '--out', 'newer')]);
  expect(await accept('newer')).toBe('replaced');
  expect([await accept('older'), await accept('without')]).toEqual(['edited', 'edited']);
  expect(bytes(BASELINE)).toEqual(bytes('newer/paint/actual-canvas.png'));
  expect(String(bytes('older/report.html'))).toMatch(
    /sightloop accept <span[^>]*>older<\/span> --only paint/,
  );
});

test('accept refuses two pictures for one baseline, and none is offered that it cannot write', async () => {
  const using = (x) => `include: ../shared.yml\nvars: { x: ${x} }\nsteps: [{ commandId: check }]`;
  const { cwd, cli, run, bytes } = project({
    'shared.yml':
      'commands: { check: [{ snapshot: main, region: { x: 0, y: 0, width: "${x}", height: 9 }, timeoutMs: 0 }] }',
    'sequences/a.yml': using(10),
    'sequences/b.yml': using(20),
  });
  await run(SCREEN);
  expect(await cli('accept')).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/"a" and "b" took different pictures.*--only/),
  });
  expect((await cli('accept', '--only', 'b')).stdout).toContain('Accepted 1 picture');

  const below = await sightloop(['run', 'a.yml', '--screen', SCREEN], { cwd: path.join(cwd, 'sequences') });
  expect(below.stdout).toContain('SNAPSHOT_MISMATCH');
  expect(below.stdout + bytes('sequences/sightloop-results/report.html')).not.toMatch(
    /: (<code>)?sightloop accept/,
  );
});

test('a baseline that cannot be written names the true cause, and the old one stays', async () => {
  const { cwd, bytes } = project({ 'sequences/paint.yml': 'steps: [snapshot: canvas]', [BASELINE]: STROKE });
  // Unlike a full disk, a limit on the size of files needs no privileges.
  const limited = ['--fsize=8000', process.execPath, CLI, 'run', '--screen', GIMP, '--update-snapshots'];
  const { status, stdout, stderr } = spawnSync('prlimit', limited, { cwd, encoding: 'utf8' });
  expect([status, stdout + stderr]).toEqual([3, expect.stringMatching(/WRITE_FAILED.*limit on the size/s)]);
  expect([filesIn(path.join(cwd, path.dirname(BASELINE))).length, bytes(BASELINE)]).toEqual([1, STROKE]);
});

test('an update keeps the mode of a baseline, and a run removes what a killed one left', async () => {
  const leftover = `${path.dirname(BASELINE)}/.${spawnSync('true').pid}-0123456789abcdef.partial`;
  const { cwd, run, bytes } = project({ 'sequences/paint.yml': CANVAS, [BASELINE]: STROKE, [leftover]: '' });
  await run(GIMP);
  expect(existsSync(path.join(cwd, leftover))).toBe(false);
  chmodSync(path.join(cwd, BASELINE), 0o600);
  await run(GIMP, '--update-snapshots');
  expect(bytes(BASELINE)).not.toEqual(STROKE);
  expect(statSync(path.join(cwd, BASELINE)).mode & 0o777).toBe(0o600);
});

test('a name cannot lead out of its folder', async () => {
  const { run, cli } = project({
    'sequences/a.yml': 'steps: [{ snapshot: "${name}" }]',
    'bad.yml': 'steps: [{ snapshot: ../up }]',
  });
  expect(await cli('validate', 'bad.yml')).toMatchObject({ status: 2 });
  const { status, stdout } = await run(SCREEN, '--update-snapshots', '--var', 'name=../../up');
  expect([status, stdout]).toEqual([1, expect.stringContaining('INVALID_VALUE')]);
});

test('a screen with a secret reaches no baseline, picture or video', async () => {
  const { cwd, cli, run, first } = project({
    'sequences/paint.yml': `secrets: [PASSWORD]\n${CANVAS}    onFail: ignore\n  - snapshot: new\n`,
    [BASELINE]: STROKE,
  });
  expect((await run(SCREEN, '--update-snapshots', '--video', 'on')).status).toBe(1);
  expect(first().error.message).toContain('"screenshots: off"');
  expect(first().snapshots.map(({ outcome }) => outcome)).toEqual(['mismatch', 'missing']);
  expect((await cli('accept')).stdout).toContain('Nothing to accept');
  expect(filesIn(cwd).filter((file) => /\.(png|webm)$/.test(file))).toEqual([BASELINE]);
  expect(readFileSync(path.join(cwd, BASELINE))).toEqual(STROKE);
});

test('shards are accepted as they were downloaded or once merged, all or one', async () => {
  const { cwd, cli, run } = project({ 'sequences/a.yml': CANVAS, 'sequences/b.yml': CANVAS });
  for (const shard of [1, 2]) await run(GIMP, '--shard', `${shard}/2`, '--out', `shards/${shard}`);
  await cli('merge', 'shards', '--out', 'merged');
  const actions = async (...args) =>
    (await cli('accept', '--json', ...args)).json().accepted.map(({ action }) => action);
  expect(await actions('merged', '--only', 'b')).toEqual(['created']);
  expect(filesIn(path.join(cwd, 'sequences/snapshots'))).toEqual([`b/canvas-${process.platform}.png`]);
  expect(await actions('shards')).toEqual(['created', 'current']);
  expect(await cli('accept', 'merged', '--only', 'c')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('no sequence with the id "c"'),
  });
});

test('--images replaces an image by its nearest miss, and keeps its transparency', async () => {
  const old = PNG.sync.read(IMAGES['images/sign-in.png']);
  old.data.fill(0, 0, 4 * 6);
  const { cli, run, bytes, cwd } = project({
    'images/button.png': PNG.sync.write(old),
    'sequences/a.yml': 'steps: [{ click: { image: ../images/button.png }, timeoutMs: 0 }]',
  });
  expect((await run(SCREEN)).stdout).toContain('sightloop accept --images');
  expect((await cli('accept')).stdout).toMatch(/Nothing to accept.*--images/s);

  writeFileSync(path.join(cwd, 'images/button.png'), IMAGES['images/cancel.png']);
  expect((await cli('accept', '--images')).stdout).toContain('edited since the run');
  expect(bytes('images/button.png')).toEqual(IMAGES['images/cancel.png']);

  writeFileSync(path.join(cwd, 'images/button.png'), PNG.sync.write(old));
  expect((await cli('accept', '--images')).stdout).toMatch(/replaced +images\/button\.png.*Look at/s);
  const alphas = ({ data }) => data.filter((_, at) => at % 4 === 3);
  expect(alphas(PNG.sync.read(bytes('images/button.png')))).toEqual(alphas(old));
  expect((await run(SCREEN)).status).toBe(0);
});

test('an image that was found is not offered for replacing', async () => {
  const { cli, run } = project({
    ...IMAGES,
    'sequences/a.yml': 'steps: [{ expect: { image: ../images/cancel.png, mode: absent }, timeoutMs: 0 }]',
    'sequences/b.yml': 'steps: [{ click: { image: ../images/cancel.png, index: 1 }, timeoutMs: 0 }]',
  });
  expect((await run(SCREEN)).status).toBe(1);
  expect((await cli('accept', '--images')).stdout).toContain('Nothing to accept');
});

describe('accept refuses, and writes nothing, given', () => {
  const second = `sequences/snapshots/b/canvas-${process.platform}.png`;
  let saved;
  test.each([
    [
      'a path that leads up',
      ({ editResult }) => editResult(second, '../snapshots/b/x.png'),
      'outside the working folder',
    ],
    [
      'an absolute path',
      ({ editResult }, outside) => editResult(second, `${outside}/snapshots/b/x.png`),
      'outside the working folder',
    ],
    [
      'a file that is no baseline',
      ({ editResult }) => editResult(second, 'sequences/a.yml'),
      'no place for a picture',
    ],
    [
      'a link to a folder outside',
      ({ cwd }, outside) => {
        mkdirSync(path.join(cwd, 'sequences/snapshots'));
        symlinkSync(outside, path.join(cwd, 'sequences/snapshots/b'));
      },
      'outside the working folder',
    ],
    [
      'a picture from outside the results',
      ({ editResult }) => editResult('b/actual-canvas.png', '../x.png'),
      'inside the results folder',
    ],
    [
      'a missing picture',
      ({ results }) => rmSync(path.join(results.out, 'b/actual-canvas.png')),
      'is missing',
    ],
    [
      'a damaged picture',
      ({ results }) => writeFileSync(path.join(results.out, 'b/actual-canvas.png'), 'text'),
      'is not a PNG',
    ],
    ['another project', ({ cwd }) => rmSync(path.join(cwd, 'sequences/b.yml')), 'is not here'],
    ['no results', ({ results }) => rmSync(results.out, { recursive: true }), 'holds no result'],
  ])('%s', async (_, spoil, cause) => {
    const files = { 'sequences/a.yml': CANVAS, 'sequences/b.yml': CANVAS };
    const here = project({ ...files, ...saved });
    if (!saved) {
      await here.run(GIMP);
      saved = Object.fromEntries(
        here.results.files().map((file) => [`sightloop-results/${file}`, here.results.bytes(file)]),
      );
    }
    const outside = folderWith();
    spoil(here, outside);
    const before = filesIn(here.cwd);
    expect(await here.cli('accept')).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
    expect([filesIn(here.cwd), filesIn(outside)]).toEqual([before, []]);
  });
});

test('after a change to a dark theme, one accept mends a snapshot and an image of a real program', async () => {
  const plus = readFileSync(path.join(ROOT, 'sequences/images/plus.png'));
  const cwd = folderWith({
    'plus.png': plus,
    'sequences/a.yml': `
defaults: { timeoutMs: 60000 }
steps:
  - launch: [galculator]
  - focus: galculator
  - expect: { color: "#353535", measure: dominant, tolerance: 30, region: { window: galculator, y: 50% } }
  - waitStill: 1000
  - { snapshot: keys, region: { window: galculator, y: 50% }, onFail: ignore }
  - { click: { image: ../plus.png }, timeoutMs: 3000 }`,
  });
  const run = () =>
    sightloop(['run', '--display', 'virtual', '--size', '640x480', '--json'], {
      cwd,
      env: { GTK_THEME: 'Adwaita:dark' },
    });
  const { nearest } = (await run()).json().sequences[0].error;
  expect(nearest).toMatchObject({ sameShapes: true, confidence: 0 });
  expect((await sightloop(['accept', '--images'], { cwd })).stdout).toContain('Accepted 2 pictures');
  const [mended] = (await run()).json().sequences;
  expect([mended.status, mended.snapshots]).toEqual(['Succeeded', undefined]);
  expect(mended.inputs).toEqual([{ kind: 'click', ...centreOf(nearest) }]);
});

test('an image with nothing like it on the screen is not replaced', async () => {
  const { cli, run } = project({
    ...IMAGES,
    'sequences/a.yml': 'steps: [{ click: { image: ../images/cancel.png }, timeoutMs: 0 }]',
  });
  await run(await screenWith({ x: 0, y: 0, width: 1280, height: 720 }, 0xff0000));
  expect((await cli('accept', '--images')).stdout).toMatch(/Nothing to accept.*nothing like it/s);
});

test('an image is not replaced by a patch that only has its shade', async () => {
  const { cli, run, first } = project({
    'plus.png': readFileSync(path.join(ROOT, 'sequences/images/plus.png')),
    'sequences/a.yml': 'steps: [{ click: { image: ../plus.png }, timeoutMs: 0 }]',
  });
  expect((await run(GIMP)).stdout).not.toContain('accept');
  expect(first().error.nearest.confidence).toBeGreaterThan(0.5);
  expect((await cli('accept', '--images')).stdout).toMatch(/Nothing to accept.*nothing like it/s);
});
