import { type Content, type Markup, markup } from '../markup.js';
import type { ErrorResult } from '../result.js';
import { causeOf, describePlace, describeSighting, locationOf } from '../wording.js';
import type { Attachments } from './attachments.js';
import { outline, screenView, zoomable } from './screen.js';

export function failureView(error: ErrorResult, attachments: Attachments): Markup {
  return markup`<section class="failure">
<p class="cause"><code>${error.code}</code> <span>${causeOf(error).trimEnd()}</span></p>
<div class="columns"><div>${comparison(error, attachments)}${candidates(error)}${source(error)}</div>${screenshot(error, attachments)}</div>
</section>`;
}

function comparison({ wanted, nearest }: ErrorResult, attachments: Attachments): Content {
  if (!wanted || (!nearest && wanted.text !== undefined)) return undefined;
  const sample = (image: string | undefined, alt: string, text: string | undefined): Content => [
    text !== undefined && markup`<q>${text}</q>`,
    image && markup`<span class="cut-out">${attachments.image(image, alt)}</span>`,
  ];
  return markup`<div class="comparison">
<figure><h3>Wanted</h3><div class="sample">${sample(wanted.image, 'The wanted image', wanted.text)}</div><figcaption>${wanted.imageName ?? 'text'}</figcaption></figure>
<figure><h3>Nearest miss</h3><div class="sample">${sample(nearest?.image, 'The nearest miss', nearest?.text)}</div><figcaption>${nearest ? describePlace(nearest) : 'nothing came close'}</figcaption></figure>
</div>`;
}

function candidates(error: ErrorResult): Content {
  const items = error.candidates?.map((match) => markup`<li>${describeSighting(match)}</li>`);
  return items && markup`<div class="candidates"><h3>Matches</h3><ul>${items}</ul></div>`;
}

function source(error: ErrorResult): Markup {
  const { firstLine = 1, lines = [] } = error.source ?? {};
  const rows = lines.map((text, index) => {
    const line = firstLine + index;
    const row = markup`<span class="number">${line}</span>${text}`;
    return line === error.line ? markup`<mark>${row}</mark>` : markup`<span>${row}</span>`;
  });
  return markup`<figure class="source"><figcaption>${locationOf(error)}</figcaption>${rows.length > 0 && markup`<pre>${rows}</pre>`}</figure>`;
}

function screenshot(error: ErrorResult, attachments: Attachments): Content {
  const { screen, region, nearest, candidates = [] } = error;
  if (!error.screenshot) return undefined;
  const narrowed = region && (region.width !== screen?.width || region.height !== screen.height);
  const misses = nearest ? [nearest, ...candidates] : candidates;
  const marks = [narrowed && outline(region, 'region'), misses.map((box) => outline(box, 'miss'))];
  const view = screenView(attachments.image(error.screenshot, 'The screen when it failed'), screen, marks);
  const legend = [
    misses.length > 0 && markup`<span class="key miss">${nearest ? 'nearest miss' : 'matches'}</span>`,
    narrowed && markup`<span class="key region">where it looked</span>`,
  ];
  return markup`<figure>${zoomable(view)}<figcaption>The screen when it failed ${legend}</figcaption></figure>`;
}
