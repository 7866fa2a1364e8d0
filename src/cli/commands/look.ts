import { ALL_NEEDS } from '../../language/definition.js';
import type { Perception } from '../../session/perceive.js';
import { indented, linesOf } from '../../session/perception-lines.js';
import { UsageError } from '../../system/errors.js';
import { grown } from '../../vision/geometry.js';
import { encodePng } from '../../vision/image-file.js';
import { outlined } from '../../vision/outline.js';
import type { Frame } from '../../vision/vision.js';
import { defineCommand } from '../command.js';
import { DISPLAY_FLAGS } from '../flags.js';
import { print, printJson } from '../output.js';
import { clipRegion, describeBox, lookOnce, parseRegion, save } from '../sight.js';

export const command = defineCommand({
  flags: {
    region: { value: 'x,y,w,h', help: 'Look only in this part of the screen' },
    out: { value: 'FILE.png', help: 'Save the screen with a box around each thing' },
    json: { help: 'Print one JSON value' },
    ...DISPLAY_FLAGS,
  },
  async run({ flags, signal }) {
    const { out } = flags;
    const region = parseRegion(flags.region);
    if (out !== undefined && !/\.png$/i.test(out))
      throw new UsageError(`--out "${out}" must end in .png, since a PNG is what is written`);
    const perception = await lookOnce(
      flags,
      signal,
      async (frame, _, session) => {
        const seen = await session.look(frame, clipRegion(region, frame));
        if (out !== undefined) await draw(out, frame, seen);
        return seen;
      },
      ALL_NEEDS,
    );
    if (flags.json) printJson(perception);
    else print(describe(perception));
    return 0;
  },
});

function describe(perception: Perception): string {
  const lines = Object.values(linesOf(perception)).flat();
  return [
    `screen ${perception.width}x${perception.height}`,
    ...lines.map((line) => `${indented(line)} at ${describeBox(line.box)}`),
  ].join('\n');
}

async function draw(file: string, frame: Frame, { windows, controls, texts }: Perception): Promise<void> {
  const picture = outlined(frame, [
    { boxes: windows ?? [], color: { red: 230, green: 140, blue: 0 } },
    { boxes: controls ?? [], color: { red: 40, green: 90, blue: 255 } },
    { boxes: texts.map((box) => grown(box, 2)), color: { red: 0, green: 170, blue: 70 } },
  ]);
  await save(file, await encodePng(picture));
}
