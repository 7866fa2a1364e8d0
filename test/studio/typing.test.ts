// Typing in the Tk form of round-trip/, which has no tree. The pictures show it before the keys, and at each sighting.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import type { Scene } from '../../src/session/targets/scene.js';
import type { Stroke } from '../../src/studio/record/line-edit.js';
import { Typist } from '../../src/studio/record/typing.js';
import { Typed } from '../../src/studio/writer.js';
import { createVision } from '../../src/vision/create-vision.js';
import { wholeOf } from '../../src/vision/geometry.js';
import { decodeFrame } from '../../src/vision/image-file.js';
import type { Frame } from '../../src/vision/vision.js';
import { copyOf, fill } from '../vision/pictures.js';

const vision = createVision({});
const picture = (name: string) =>
  decodeFrame({ name, bytes: readFileSync(path.join(import.meta.dirname, 'pictures', `${name}.png`)) });
const text = (characters: string) => [...characters].map((each): Stroke => ({ type: 'text', text: each }));
const press = (keys: string): Stroke => ({ type: 'press', keys });

function transcribe(strokes: Stroke[], [frame, ...later]: Frame[]) {
  const box = wholeOf(frame);
  const before: Scene = {
    frame,
    windows: [{ id: 1, title: 'Members', box, active: true }],
    layers: [{ box, window: 1 }],
    controls: [],
    containers: [],
    withTree: [],
    isPublic: () => true,
  };
  const sightings = later.map((each) => ({ frame: each }));
  return new Typist(vision, new Set()).transcribe(
    { kind: 'typing', before, strokes, sightings, leavesCaret: true },
    'tab',
  );
}

const fillOf = (secret: string) => [{ fill: 'Door code', value: new Typed(secret, 'Door code', true) }];

test('a list whose arrow lights up under the pointer has not been typed in', async () => {
  const frames = await Promise.all(['hover-0', 'hover-1'].map(picture));
  expect((await transcribe(text('hzq74 dor'), frames)).steps).toEqual(fillOf('hzq74 dor'));
});

test('nor has it when the keys show nowhere', async () => {
  const frames = await Promise.all(['hover-0', 'hover-1'].map(picture));
  for (const frame of frames) fill(frame, { x: 118, y: 84, width: 100, height: 17 }, 0xffffff);
  expect((await transcribe(text(' '), frames)).steps).toEqual([{ press: 'space' }]);
});

test('a field that loses its selection to another has not been typed in', async () => {
  const frames = await Promise.all(['selection-0', 'selection-1', 'selection-2'].map(picture));
  const strokes = [...text('wrong'), press('shift+home'), ...text('open-zq7!kite')];
  expect((await transcribe(strokes, frames)).steps).toEqual(fillOf('open-zq7!kite'));
});

test('keys that go on to a second field are not the fill of one', async () => {
  const [before, first] = await Promise.all(['selection-0', 'selection-1'].map(picture));
  const second = fill(copyOf(first), { x: 200, y: 14, width: 6, height: 9 }, 0);
  const { field, isFill } = await transcribe(
    [...text('wrong'), press('end'), ...text('1')],
    [before, first, second],
  );
  expect({ field, isFill }).toEqual({ field: undefined, isFill: false });
});
