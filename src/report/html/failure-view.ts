import type { Box } from '../../vision/geometry.js';
import { type Content, type Markup, markup } from '../markup.js';
import type { ErrorResult } from '../result.js';
import { causeOf, describePlace, describeSighting, locationOf } from '../wording.js';
import type { Attachments } from './attachments.js';
import { outline, screenView, zoomable } from './screen.js';
import { treeView } from './tree-view.js';

export const FAILURE_SCREEN = 'The screen when it failed';
const NO_PICTURE = markup`<span class="note">No picture was kept</span>`;

/** `evidence` stands between the cause and the source, at full width. */
export function failureView(error: ErrorResult, attachments: Attachments, evidence?: Content): Markup {
  return markup`<section class="failure">
<p class="cause"><code>${error.code}</code> <span>${causeOf(error).trimEnd()}</span></p>${evidence}
<div class="columns"><div>${comparison(error, attachments)}${candidates(error)}${source(error)}${mend(error)}${treeView('Controls', [error.tree], attachments)}</div>${screenshot(error, attachments)}</div>
</section>`;
}

function comparison({ wanted, nearest, found }: ErrorResult, attachments: Attachments): Content {
  if (!wanted || (!nearest && !found && wanted.text !== undefined)) return undefined;
  const sample = (
    { text, image }: { text?: string; image?: string },
    alt: string,
    caption: string,
  ): Markup => {
    const picture =
      image &&
      zoomable(markup`<span class="cut-out">${attachments.image(image, alt)}</span>`, `${alt}: ${caption}`);
    const shown =
      text === undefined
        ? (picture ?? NO_PICTURE)
        : [isDescription(text) ? text : markup`<q>${text}</q>`, picture];
    return markup`<div class="sample">${shown}</div><figcaption>${caption}</figcaption>`;
  };
  const miss = nearest
    ? sample(nearest, 'The nearest miss', describePlace(nearest))
    : markup`<div class="sample">${found ?? markup`<span class="note">Nothing came close</span>`}</div>`;
  return markup`<div class="comparison">
<figure><h3>Wanted</h3>${sample(wanted, 'The wanted image', wanted.imageName ?? (isDescription(wanted.text) ? '' : 'text'))}</figure>
<figure><h3>${found && !nearest ? 'Found' : 'Nearest miss'}</h3>${miss}</figure>
</div>`;
}

/** Such as `field "Name"`, which is not itself text on the screen. */
function isDescription(text = ''): boolean {
  return /^[a-z ]+ ".*"/s.test(text);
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

function mend({ mend }: ErrorResult): Content {
  return (
    mend &&
    markup`<figure class="source mend"><figcaption><q>${mend.to}</q> seems to have taken the place of <q>${mend.from}</q>. If that is meant, write:</figcaption>
<pre><mark><span class="number">${mend.line}</span>${mend.text}</mark></pre></figure>`
  );
}

function screenshot(error: ErrorResult, attachments: Attachments): Content {
  const view = failureScreen(error, attachments);
  const legend = [
    missesOf(error).length > 0 &&
      markup`<span class="key miss">${error.nearest ? 'nearest miss' : 'matches'}</span>`,
    error.inTheWay && markup`<span class="key cover">in the way</span>`,
    narrowedRegion(error) && markup`<span class="key region">where it looked</span>`,
  ];
  return (
    view &&
    markup`<figure class="scene">${zoomable(view, FAILURE_SCREEN)}<figcaption>${FAILURE_SCREEN} ${legend}</figcaption></figure>`
  );
}

export function failureScreen(error: ErrorResult, attachments: Attachments): Markup | undefined {
  if (!error.screenshot) return undefined;
  const region = narrowedRegion(error);
  const marks = [
    region && outline(region, 'region'),
    error.inTheWay && outline(error.inTheWay, 'cover'),
    missesOf(error).map((box) => outline(box, 'miss')),
  ];
  return screenView(attachments.image(error.screenshot, FAILURE_SCREEN), error.screen, marks);
}

function missesOf({ nearest, candidates = [] }: ErrorResult): readonly Box[] {
  return nearest ? [nearest, ...candidates] : candidates;
}

function narrowedRegion({ region, screen }: ErrorResult): Box | undefined {
  return region?.width === screen?.width && region?.height === screen?.height ? undefined : region;
}
