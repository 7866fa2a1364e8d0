import type { ColorCheck } from '../../language/model.js';
import { formatColor, parseColor } from '../../language/values.js';
import type { Box } from '../../vision/geometry.js';
import type { ColorShare, Rgb } from '../../vision/vision.js';
import { Miss } from '../halt.js';
import { areaOf, pointIn, type Area } from './area.js';
import { notThere, type Judgement } from './judgement.js';
import { storedAs } from './search.js';
import type { Viewpoint } from './viewpoint.js';

export async function judgeColor(check: ColorCheck, viewpoint: Viewpoint): Promise<Judgement> {
  const { view, variables } = viewpoint;
  const area = await areaOf(check.region ?? viewpoint.region, viewpoint);
  if (area instanceof Miss) return notThere(area);

  const wanted = parseColor(variables.fill(check.color));
  const { subject, box, colors } = await measure(check, area, viewpoint);
  const minShare = check.measure.kind === 'dominant' ? check.measure.minShare : 0;
  const match = colors.find(
    ({ color, share }) => share >= minShare && isClose(color, wanted, check.tolerance),
  );
  const seen = colors.map(
    ({ color, share }) => formatColor(color) + (share < 1 ? ` (${Math.round(share * 100)} %)` : ''),
  );
  return {
    holds: match !== undefined,
    restsOnAbsence: match === undefined,
    places: [box],
    stored: match && storedAs(check.as, formatColor(match.color), box),
    miss: new Miss(`${subject} did not ${match ? 'stop being' : 'become'} ${formatColor(wanted)}`, {
      detail: `it is ${seen.join(', ')}`,
      evidence: async () => ({ frame: await view.frame(), region: box }),
    }),
  };
}

async function measure(
  { measure: how }: ColorCheck,
  area: Area,
  viewpoint: Viewpoint,
): Promise<{ subject: string; box: Box; colors: readonly ColorShare[] }> {
  const { vision } = viewpoint.run;
  const frame = await viewpoint.view.frame();
  const box = area.visible;
  switch (how.kind) {
    case 'pixel': {
      const point = await pointIn(area, how.at, viewpoint);
      const colors = [{ color: vision.colorAt(frame, point), share: 1 }];
      return {
        subject: `the pixel at ${point.x},${point.y}`,
        box: { ...point, width: 1, height: 1 },
        colors,
      };
    }
    case 'average':
      return {
        subject: 'the average colour',
        box,
        colors: [{ color: vision.averageColor(frame, box), share: 1 }],
      };
    case 'dominant':
      return {
        subject: 'the dominant colour',
        box,
        colors: vision.dominantColors(frame, box, how.clusters).slice(0, how.top),
      };
  }
}

function isClose(a: Rgb, b: Rgb, tolerance: number): boolean {
  return (['red', 'green', 'blue'] as const).every(
    (channel) => Math.abs(Math.round(a[channel]) - b[channel]) <= tolerance,
  );
}
