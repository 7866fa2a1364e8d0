// Someone who fills in the form quickly and makes mistakes. They look at the screen, and never at the studio.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Random } from '../../hunt/random.js';
import type { User } from '../driver.js';

export type Places = Record<string, [x: number, y: number, width: number, height: number]>;

const WORDS = ['Reception', 'Maple Street', 'Harbour 12', 'north gate', 'Ada Byron'];
/** Whatever is done to a password, it keeps these characters, which are in nothing else. */
export const MARK = 'zq7';

export async function useForm({ page, sees }: User, places: Places, toolkit: string, random: Random) {
  const canvas = page.locator('canvas');
  const shown = await canvas.boundingBox();
  const scale = shown.width / (await canvas.evaluate((element: HTMLCanvasElement) => element.width));
  const pause = () => sleep(random.between(30, 120));
  const press = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key).then(pause);
  };
  const type = (text: string) => press(...text);
  const times = (count: number, key: string) => Array<string>(count).fill(key);
  /** From the part's left end, or if negative from its right. */
  const pointAt = (part: string, across: number, down = places[part][3] / 2) => {
    const [x, y, width] = places[part];
    return [shown.x + (x + (across < 0 ? width : 0) + across) * scale, shown.y + (y + down) * scale] as const;
  };
  const order = Object.keys(places);
  let at = 0;
  const click = async (part: string, across: number, down?: number, clickCount = 1) => {
    await page.mouse.move(...pointAt(part, across, down), { steps: 3 });
    await page.mouse.click(...pointAt(part, across, down), { clickCount, delay: random.between(10, 60) });
    at = order.indexOf(part);
    await pause();
  };
  const tabTo = async (part: string) => {
    const away = order.indexOf(part) - at;
    await press(...times(Math.abs(away), away < 0 ? 'Shift+Tab' : 'Tab'));
    at += away;
  };
  const goTo = (part: string) => (random.oneIn(2) ? tabTo(part) : click(part, -random.between(90, 110)));
  const typeBadly = (text: string) =>
    random.pick([
      () => type(text),
      () => type(`${text.slice(0, 4)}x`).then(() => press('Backspace', ...text.slice(4))),
      () => type(text.slice(0, -3) + text.slice(-2)).then(() => press('ArrowLeft', 'ArrowLeft', text.at(-3))),
      () => type(text.slice(1)).then(() => press('Home', text[0], 'End')),
      () => type('wrong').then(() => press('Shift+Home', ...text)),
    ])();
  const writeIn = (part: string) =>
    random.pick([
      () => goTo(part).then(() => typeBadly(random.pick(WORDS))),
      () => goTo(part).then(() => typeBadly(random.pick(WORDS))),
      () => click(part, 22).then(() => type('new ')),
      () => click(part, 22, undefined, 2).then(() => press('x', 'Backspace')),
    ])();

  const jobs = {
    name: () => writeIn('name'),
    city: () => writeIn('city'),
    async code() {
      const password = `${random.pick(['Tr0ub', 'open-', 'h'])}${MARK}${random.pick(['!kite', '4 dor'])}`;
      if (['gtk', 'qt'].includes(toolkit) && random.oneIn(3))
        await click('code', -14).then(() => click('code', 60));
      else await goTo('code');
      if (random.oneIn(6)) await type(MARK).then(() => press(...times(MARK.length, 'Backspace')));
      else await typeBadly(password);
    },
    terms: () => (random.oneIn(2) ? click('terms', 50) : tabTo('terms').then(() => press('Space'))),
    async country() {
      await click('country', -12);
      // Nobody chooses from a list before they see it.
      const [x, y, , height] = places.country;
      await sees('Norway', [x - 10, y, 140, height + 90]);
      await click('country', 40, places.country[3] + random.between(12, 30));
    },
    async seats() {
      if (random.oneIn(2)) await tabTo('seats').then(() => type(`${random.between(2, 40)}`));
      else for (let count = random.between(1, 2); count > 0; count--) await click('seats', -10, 6);
    },
    volume: () => click('volume', random.between(60, 200)),
    notes: () => click('notes', random.between(20, 130), 12).then(() => typeBadly(random.pick(WORDS))),
  };
  const parts = order.filter((part) => part in jobs);
  for (const part of random.oneIn(2) ? parts : random.shuffled(parts)) {
    if (part === 'code' || !random.oneIn(4)) await jobs[part]();
    if (random.oneIn(8)) await click('send', 100);
  }
  await (random.oneIn(2) ? click('send', 100) : tabTo('send').then(() => press('Space')));
}
