// What the author is offered for a place that was picked, or for the target of a recorded step.
import { tellsOfThisRun } from '../engine/sight/lasting-names.js';
import { writeStep, type Written } from '../language/write.js';
import { linesOf } from '../session/perception-lines.js';
import type { Session } from '../session/session.js';
import { pointIn, proposeTargets, shortened, type Proposal } from '../session/targets/propose.js';
import { rehearse } from '../session/targets/rehearse.js';
import { glance, windowAt } from '../session/targets/scene.js';
import { UsageError } from '../system/errors.js';
import { contains, intersection, wholeOf, type Box, type Point } from '../vision/geometry.js';
import { encodePng } from '../vision/image-file.js';
import type { Frame } from '../vision/vision.js';
import { checksAt } from './checks.js';
import type { Option, Outline } from './protocol.js';
import type { Recorder } from './record/recorder.js';
import type { Aimed } from './record/written-steps.js';
import type { Writer } from './writer.js';

export interface Offer extends Option {
  readonly take: () => unknown;
}

export interface Choice {
  readonly title: string;
  readonly offers: readonly Offer[];
  /** What it is about, to mark on the screen. */
  readonly box?: Box;
}

export function dataUrl(png: Uint8Array): string {
  return `data:image/png;base64,${Buffer.from(png).toString('base64')}`;
}

export async function outlinesOf(session: Session, frame: Frame): Promise<Outline[]> {
  const { controls, ...others } = linesOf(await session.look(frame));
  const lines = { ...others, controls: controls.filter(({ isFrame }) => !isFrame) };
  return Object.values(lines)
    .flat()
    .map(({ text, box: { x, y, width, height } }) => ({ label: text, x, y, width, height }));
}

export async function offersAt(point: Point, session: Session, writer: Writer): Promise<Choice> {
  const { checks, box } = await checksAt(point, session);
  const offers = checks.flatMap(({ kind, condition }): Offer[] => {
    const step = { expect: condition };
    const text = shown(writer.withVariables(step) as Written);
    return tellsOfThisRun(text, new Date()) || !session.mask.isPublic(step)
      ? []
      : [{ kind, text, take: () => writer.add(step) }];
  });
  if (offers.length === 0)
    throw new UsageError('Nothing there can be told from all else. Drag a box to check its picture.');
  return { title: 'Choose a check', offers, box };
}

export async function offersIn(dragged: Box, session: Session, writer: Writer): Promise<Choice> {
  const scene = await glance(session);
  const box = intersection(dragged, wholeOf(scene.frame));
  if (!box) throw new UsageError('The box is off the screen.');
  const image = await encodePng(scene.frame, box);
  const window = windowAt(scene, box);
  const corner =
    window && contains(window.box, box) ? pointIn(scene, box) : { x: box.x, y: box.y, region: undefined };
  const region = { ...corner.region, x: corner.x, y: corner.y, width: box.width, height: box.height };
  const withImage = (key: string): Offer => ({
    kind: 'image',
    text: shown({ [key]: { image: '…' } }),
    picture: dataUrl(image),
    take: async () => writer.add({ [key]: await writer.target({ kind: 'image', target: {}, image }) }),
  });
  const isUnique = await rehearse({ image: 'cut.png' }, scene, session.vision, image);
  return {
    title: 'Use this part of the screen',
    box,
    offers: [
      ...(isUnique ? [withImage('expect'), withImage('click')] : []),
      {
        kind: 'snapshot',
        text: shown({ snapshot: '…', region }),
        take: async () => writer.add({ snapshot: await writer.snapshot(image), region }),
      },
      { kind: 'region', text: shown({ regions: { '…': region } }), take: () => writer.region(region) },
    ],
  };
}

export async function otherTargets(
  aimed: Aimed,
  session: Session,
  writer: Writer,
  recorder: Recorder,
): Promise<Choice> {
  const offers: Offer[] = [];
  const offerOf = (proposal: Proposal): Offer => ({
    kind: proposal.kind,
    text: shown(
      aimed.stepWith(proposal.image ? { image: '…', ...proposal.target } : shortened(proposal.target)),
    ),
    picture: proposal.image && dataUrl(proposal.image),
    take: async () => recorder.retarget(aimed, await writer.target(proposal)),
  });
  for await (const proposal of proposeTargets(aimed.scene, aimed.point, session.vision))
    offers.push(offerOf(proposal));
  return { title: 'Choose a target. The first lasts best', offers };
}

function shown(step: Written): string {
  return writeStep(step).replace(/^../gm, '');
}
