import { createVision } from '../../src/vision/create-vision.js';
import { crop } from '../../src/vision/crop.js';
import type { Frame } from '../../src/vision/vision.js';
import { copyOf, corpusFile, fill, paste, screen } from './pictures.js';

/** Gives a painter that writes any number, in a keypad's digits, at the bottom right of a new copy of a frame. */
export async function counter(frame: Frame) {
  const vision = createVision({});
  const keypad = await screen('calc-dark.png');
  const keys = { x: 1100, y: 700, width: 200, height: 180 };
  const digits: Frame[] = [];
  for (const digit of '0123456789') {
    const [{ x, y, width }] = (await vision.findText(keypad, digit, { region: keys })).matches;
    digits.push(crop(keypad, { x: x - 1, y: y - 3, width: width + 2, height: 16 }));
  }
  await vision.close();
  const region = { x: frame.width - 120, y: frame.height - 40, width: 110, height: 30 };
  const shade = new DataView(digits[0].data.buffer).getUint32(8 * digits[0].width * 4, true) & 0xffffff;
  const showing = (count: number) => {
    const next = fill(copyOf(frame), region, shade);
    [...String(count)].reduce(
      (x, digit) => (paste(next, x, region.y + 7, digits[digit]), x + digits[digit].width),
      region.x + 10,
    );
    return next;
  };
  return { region, showing };
}

/** Polls a screen whose counter changes every time, and gives the peak resident megabytes of each quarter. */
export async function pollChangingScreen(frame: Frame, polls: number) {
  const { region, showing } = await counter(frame);
  const vision = createVision({});
  const image = corpusFile('images/calc-dark-01.png');
  const peaks = [0, 0, 0, 0];
  for (let poll = 0; poll < polls; poll++) {
    const next = showing(poll);
    await (await vision.findImage(next, image)).nearest();
    await vision.findText(next, 'Done', poll % 10 === 0 ? {} : { region });
    const quarter = Math.floor((poll * 4) / polls);
    peaks[quarter] = Math.max(peaks[quarter], process.memoryUsage.rss() / 2 ** 20);
  }
  await vision.close();
  return peaks;
}
