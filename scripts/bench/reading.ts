// The speed of reading text, beside tesseract.js on the whole screen in sparse mode.
import path from 'node:path';
import { createVision } from '../../src/vision/create-vision.js';
import { encodePng } from '../../src/vision/image-file.js';
import { resize } from '../../src/vision/resize.js';
import { CORPUS, screen } from '../../test/vision/pictures.js';
import { counter } from '../../test/vision/polling.js';
import type { Report } from '../bench.js';
import { inFolder, measure, median } from './lib/processes.js';
import { faster, ms, timeEach } from './lib/timing.js';
import { timeSparseTesseract, timeTesseractProcess } from './lib/vision-peers.js';

const PEER = 'sparse tesseract.js';
const ABSENT = 'Print preview';
const SCREENS = [
  { name: 'app-office.png', label: 'Sort Ascending', rounds: 3 },
  { name: 'app-gimp.png', label: 'Filters', rounds: 3 },
  { name: 'app-keepassxc.png', label: 'Open Database', rounds: 3 },
  { name: 'app-sqlite.png', label: 'Execute SQL', rounds: 3 },
  { name: 'shop-light.png', label: 'Linen curtain', rounds: 3 },
  { name: 'page-13px.png', label: 'Quarterly summary', rounds: 1 },
];

const find = (name: string, phrase: string, status: number) =>
  measure(['find', '--screen', `screens/${name}`, '--text', phrase], CORPUS, status);

function wholeProcesses(report: Report) {
  for (const { name, label, rounds } of SCREENS) {
    const runs = Array.from({ length: rounds }, () => [
      timeTesseractProcess(path.join(CORPUS, 'screens', name)),
      find(name, label, 0).ms,
      find(name, ABSENT, 1).ms,
    ]);
    const [peer, present, absent] = [0, 1, 2].map((column) => median(runs.map((run) => run[column])));
    faster(report, `find a label that is on ${name}`, present, peer, PEER, 1.2);
    const detail = `${ms(absent)}; ${PEER} ${ms(peer)}`;
    report({
      name: 'find one that is absent',
      value: absent / peer,
      unit: 'times as long',
      atMost: 3,
      detail,
    });
  }
}

async function changedLine(report: Report) {
  const busy = await screen('factory-light.png');
  const [peer] = await timeSparseTesseract([await screen('qt-light.png'), busy]);
  const { showing } = await counter(busy);
  const vision = createVision({});
  await vision.readText(busy);
  const frames = Array.from({ length: 25 }, (_, count) => showing(4100 + count));
  const times = await timeEach(frames, (frame) => vision.readText(frame));
  faster(report, 'all the text after one line has changed', median(times), peer, PEER, 20);
  await vision.close();
}

async function peakMemory(report: Report) {
  const clouds = await screen('clouds.jpg');
  const size = { width: 1920, height: 1080 };
  const files = { 'screen.png': await encodePng({ ...size, data: resize(clouds.data, clouds, size) }) };
  const { peakMb } = await inFolder(files, (cwd) =>
    measure(['find', '--screen', 'screen.png', '--text', ABSENT], cwd, 1),
  );
  const detail = 'absent text on a picture of 1920x1080, with both readers';
  report({ name: 'peak memory of find', value: peakMb, unit: 'MB', atMost: 900, detail });
}

export default async function (report: Report) {
  wholeProcesses(report);
  await changedLine(report);
  await peakMemory(report);
}
