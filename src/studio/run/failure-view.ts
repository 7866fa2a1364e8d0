import type { Failure } from '../../engine/events.js';
import { intersection, grown, wholeOf } from '../../vision/geometry.js';
import { encodePng } from '../../vision/image-file.js';
import { dataUrl } from '../offers.js';
import type { FailureView } from '../protocol.js';

export async function viewOf(failure: Failure): Promise<FailureView> {
  const { code, message, place, wanted, nearest, candidates, frame, found, region } = failure;
  const around = nearest && frame && intersection(grown(nearest, 6), wholeOf(frame));
  return {
    code,
    message,
    place: `${place.file}:${place.line}`,
    wanted: wanted && ('text' in wanted ? { text: wanted.text } : { picture: dataUrl(wanted.image.bytes) }),
    nearest: found
      ? { text: found }
      : nearest && {
          text: nearest.text ?? `score ${nearest.confidence.toFixed(2)}`,
          picture: frame && around && dataUrl(await encodePng(frame, around)),
        },
    boxes: (candidates ?? (nearest ? [nearest] : found && region ? [region] : [])).map(
      ({ x, y, width, height }) => ({
        x,
        y,
        width,
        height,
      }),
    ),
  };
}
