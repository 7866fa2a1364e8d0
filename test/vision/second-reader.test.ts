import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { createVision } from '../../src/vision/create-vision.js';
import { crop } from '../../src/vision/crop.js';
import { encodePng } from '../../src/vision/image-file.js';
import { DIST, startNode } from '../support/cli.js';
import { folderWith } from '../support/folder.js';
import { blank, copyOf, paste, screen } from './pictures.js';

const SLOW = { timeout: 300_000 };
const clouds = await screen('clouds.jpg');
/** "Controls", outlined, on a picture. */
const sign = crop(clouds, { x: 40, y: 560, width: 280, height: 120 });
const shop = await screen('shop-light.png');
const vision = createVision({});
afterAll(() => vision.close());

function freshVision() {
  const fresh = createVision({});
  onTestFinished(() => fresh.close());
  return fresh;
}

function countThreads() {
  const seen = { threads: 0, answers: 0 };
  const count = (thread) => {
    seen.threads++;
    thread.on('message', () => seen.answers++);
  };
  process.on('worker', count);
  onTestFinished(() => void process.off('worker', count));
  return seen;
}

test('text on a picture is found where it stands, and a near miss is not', SLOW, async () => {
  const [match] = (await vision.findText(clouds, 'My Computer')).matches;
  expect(match).toMatchObject({ x: expect.closeTo(903, -1.3), width: expect.closeTo(158, -1.3) });
  expect((await vision.findText(clouds, 'Wave 13')).matches).toHaveLength(1);
  expect((await vision.findText(clouds, 'Wave 18')).matches).toEqual([]);
  expect(await vision.readText(sign)).toContain('Controls');
});

test('a label that stands on a picture as well is found both times', SLOW, async () => {
  const [plain] = (await vision.findText(shop, 'Dashboard')).matches;
  const label = crop(shop, {
    x: plain.x - 10,
    y: plain.y - 10,
    width: plain.width + 20,
    height: plain.height + 20,
  });
  const tinted = copyOf(crop(clouds, { x: 240, y: 90, width: 240, height: 90 }));
  const ground = label.data[1];
  for (let y = 0; y < label.height; y++) {
    for (let x = 0; x < label.width; x++) {
      const cover = Math.min(1, Math.abs(label.data[(y * label.width + x) * 4 + 1] - ground) / 160);
      const at = ((y + 25) * tinted.width + x + 70) * 4;
      for (let part = at; part < at + 3; part++)
        tinted.data[part] = 0.6 * tinted.data[part] * (1 - cover) + 255 * cover;
    }
  }
  const both = paste(paste(blank(240, 140, 0xffffff), 0, 0, tinted), 10, 100, label);
  expect((await vision.findText(both, 'Dashboard')).matches).toHaveLength(2);
});

test('it is not started for plain text that is there, nor for a quick look', SLOW, async () => {
  const seen = countThreads();
  const fresh = freshVision();
  expect((await fresh.findText(shop, 'Dashboard')).matches).toHaveLength(1);
  expect((await fresh.findText(sign, 'Pause', { quick: true })).matches).toEqual([]);
  await new Promise(setImmediate);
  expect(seen.threads).toBe(0);
});

test('its answers are remembered by their pixels', SLOW, async () => {
  const seen = countThreads();
  const fresh = freshVision();
  await fresh.findText(sign, 'Controls');
  const { answers } = seen;
  expect(answers).toBeGreaterThan(0);
  expect((await fresh.findText(copyOf(sign), 'Controls')).matches).toHaveLength(1);
  expect(seen.answers).toBe(answers);
});

test('a thread that dies is an error, and the next look starts another', SLOW, async () => {
  const mortal = freshVision();
  const end = (thread) => thread.terminate();
  process.on('worker', end);
  const look = mortal.findText(sign, 'Controls').finally(() => process.off('worker', end));
  await expect(look).rejects.toThrow(/the text reader failed/);
  expect((await mortal.findText(sign, 'Controls')).matches).toHaveLength(1);
});

describe('a look that is abandoned', () => {
  test('rejects with the reason, and does not spoil another at the same pixels', SLOW, async () => {
    const [fresh, stop] = [freshVision(), new AbortController()];
    process.once('worker', () => stop.abort(new Error('too late')));
    const other = fresh.findText(sign, 'Controls');
    await expect(fresh.findText(sign, 'Controls', { signal: stop.signal })).rejects.toThrow('too late');
    expect((await other).matches).toHaveLength(1);
    await expect(fresh.readText(sign, { signal: stop.signal })).rejects.toThrow('too late');
  });

  test('reads no more of a full page', SLOW, async () => {
    const [fresh, page] = [freshVision(), await screen('page-13px.png')];
    const spent = async (work) => {
      const before = process.cpuUsage();
      await work();
      return process.cpuUsage(before).user;
    };
    await expect(fresh.findText(page, 'Quarterly', { signal: AbortSignal.timeout(1) })).rejects.toThrow(
      /timeout/,
    );
    const afterwards = await spent(() => new Promise((resolve) => setTimeout(resolve, 1500)));
    const rest = await spent(async () =>
      expect((await fresh.findText(page, 'Quarterly')).matches).toHaveLength(1),
    );
    expect(afterwards).toBeLessThan(rest / 2);
  });
});

test.each([
  ['network.bin.gz', 'missing'],
  ['network.bin.gz', 'damaged'],
  ['ch_PP-OCRv4_det_infer.onnx', 'missing'],
  ['ch_PP-OCRv4_rec_infer.onnx', 'damaged'],
  ['ort-wasm-simd-threaded.wasm', 'missing'],
])('with %s %s, find gives an error and not "not found"', SLOW, async (name, fault) => {
  const cwd = folderWith({ 'screen.png': await encodePng(sign) });
  cpSync(DIST, path.join(cwd, 'dist'), { recursive: true });
  const file = path.join(cwd, 'dist/ocr', name);
  const bytes = readFileSync(file);
  if (fault === 'missing') rmSync(file);
  else writeFileSync(file, bytes.fill(0, bytes.length >> 1, (bytes.length >> 1) + 64));
  const args = ['dist/cli.js', 'find', '--screen', 'screen.png', '--text', 'Pause'];
  const { status, stdout, stderr } = await startNode(args, { cwd }).done;
  expect({ status, stdout }).toEqual({ status: 3, stdout: '' });
  expect(stderr).toContain(name);
  expect(stderr).toMatch(/install Sightloop again/i);
});
