// report.html. It has the classes of a run's report, whose styles and script serve it too.
import { framed } from '../../report/html/frame.js';
import { verdictIcon } from '../../report/html/icon.js';
import { screenView, zoomable } from '../../report/html/screen.js';
import { markup, trusted, type Content, type Markup } from '../../report/markup.js';
import { verdictOf, type Verdict } from '../../report/verdict.js';
import { formatCount } from '../../system/counting.js';
import { VERSION } from '../../system/version.js';
import { isGrave, KINDS, type Exploration, type Finding, type Screen } from '../result.js';
import { describeTotals, excuseOf, factsOf, toneOf } from './wording.js';

/** Before Base64. Past this a page is slow to open, so further pictures are linked instead. */
const EMBEDDED_BYTES = 24 * 2 ** 20;
const OPEN_FINDINGS = 3;
const STYLE = `<style>
.zoom { width: fit-content; max-width: 100% }
main > h2 { margin: 1.25rem 0 0.6rem }
main:has(#no-match:not([hidden])) > h2 { display: none }
.notice { white-space: pre-wrap }
.columns ul { columns: 14rem; padding-left: 1.1rem }
</style>`;

type ShowPicture = (file: string | undefined, caption: string) => Content;

export function renderPage(result: Exploration, pictures: ReadonlyMap<string, Uint8Array>): string {
  const { findings, screens, error, program, reached } = result;
  const show = pictureShower(pictures);
  const counts = [
    ...KINDS.map((kind) => [kind, findings.filter((finding) => finding.kind === kind).length] as const),
    ['screen', screens.length] as const,
  ].filter(([, count]) => count > 0);
  const filters = counts.map(
    ([kind, count]) =>
      markup`<button type="button" value="${kind}" aria-pressed="false">${kind.charAt(0).toUpperCase()}${kind.slice(1)} <b>${formatCount(count)}</b></button>`,
  );
  const shares = [
    ['passed', reached.used] as const,
    ['skipped', reached.controls - reached.used] as const,
  ].map(([tone, count]) => count > 0 && markup`<span class="${tone}" style="flex-grow:${count}"></span>`);
  return framed(
    `${describeTotals(result)} · ${program}`,
    markup`${trusted(STYLE)}<header>
<div class="top"><span class="brand">Sightloop explored ${program}</span><button type="button" id="theme">Light / dark</button></div>
<div class="headline"><h1>${verdictIcon(verdictOf(result))}${describeTotals(result)}</h1><p>${factsOf(result).join(' · ')}</p></div>
<div class="shares" title="Controls used, of those seen">${shares}</div>
</header>
<nav aria-label="Filters">
<div id="verdicts" role="group" aria-label="Kind"><button type="button" value="" aria-pressed="true">All <b>${formatCount(findings.length + screens.length)}</b></button>${filters}</div>
<output id="shown"></output>
<input type="search" id="search" placeholder="Filter by title, step, output or control" aria-label="Filter by text" autocomplete="off">
</nav>
<main>
${error !== undefined && markup`<p class="notice failed">${error}</p>`}
${findings.length > 0 && markup`<h2>Findings</h2>`}
${findings.map((finding, index) => findingView(finding, index < OPEN_FINDINGS && isGrave(finding.kind), show))}
${screens.length > 0 && markup`<h2>Windows and pages</h2>`}
${screens.map((screen, index) => screenCard(screen, index + 1, show))}
<p id="no-match" class="note" hidden>Nothing matches the filter.</p>
</main>
<footer><span><kbd>/</kbd> filter <kbd>j k</kbd> next, previous <kbd>Enter</kbd> open</span><span>Sightloop ${VERSION}</span></footer>`,
  );
}

function findingView(finding: Finding, isOpen: boolean, show: ShowPicture): Markup {
  const { id, kind, title, file, sequence, output, picture } = finding;
  const excuse = excuseOf(finding);
  const caption = kind === 'unnamed' ? 'The window' : 'Just before the last input';
  return card({
    id,
    kind,
    title,
    isOpen,
    tone: toneOf(finding),
    text: [id, title, sequence, output].join('\n'),
    labels: [
      markup`<span class="tag">${kind}</span>`,
      excuse && markup`<span class="tag flaky">${excuse}</span>`,
    ],
    left: [
      markup`<section><h3>Steps ${file && markup`<small><a href="${file}">${file}</a></small>`}</h3><pre tabindex="0">\n${sequence}</pre></section>`,
      output &&
        markup`<section><h3>${kind === 'unnamed' ? 'Where' : 'Output'}</h3><pre tabindex="0">\n${output}</pre></section>`,
    ],
    right: picture && markup`<figure>${show(picture, title)}<figcaption>${caption}</figcaption></figure>`,
  });
}

function screenCard({ title, picture, used, unused }: Screen, number: number, show: ShowPicture): Markup {
  const all = used.length + unused.length;
  return card({
    id: `screen-${number}`,
    kind: 'screen',
    title,
    isOpen: true,
    tone: unused.length === 0 ? 'passed' : 'skipped',
    text: [title, ...unused].join('\n'),
    note: all > 0 ? `${formatCount(used.length)} of ${formatCount(all)} used` : undefined,
    left: show(picture, title),
    right:
      unused.length > 0
        ? markup`<section><h3>Never used</h3><ul>${unused.map((label) => markup`<li>${label}</li>`)}</ul></section>`
        : markup`<p class="note">${all > 0 ? 'All of its controls were used.' : 'It has no control of its own that is explored.'}</p>`,
  });
}

interface Card {
  readonly id: string;
  readonly kind: string;
  readonly title: string;
  readonly tone: Verdict;
  readonly isOpen: boolean;
  /** What the filter searches. */
  readonly text: string;
  readonly labels?: Content;
  readonly note?: string;
  readonly left: Content;
  readonly right: Content;
}

function card({ id, kind, title, tone, isOpen, text, labels, note, left, right }: Card): Markup {
  return markup`<details class="sequence ${tone}" id="sequence:${id}" data-id="${id}" data-verdict="${kind}" data-text="${text}"${isOpen && ' open'}>
<summary>${verdictIcon(tone)}<span class="title"><h2>${title}</h2>${labels}<a class="link" href="#sequence:${id}">#${id}</a></span><span class="time">${note}</span></summary>
<div class="body"><div class="columns">${[left, right].map((column) => column && markup`<div>${column}</div>`)}</div></div>
</details>\n`;
}

function pictureShower(pictures: ReadonlyMap<string, Uint8Array>): ShowPicture {
  let room = EMBEDDED_BYTES;
  return (file, caption) => {
    const png = file === undefined ? undefined : pictures.get(file);
    if (!png) return undefined;
    room -= png.length;
    const source = room < 0 ? file : trusted(`data:image/png;base64,${Buffer.from(png).toString('base64')}`);
    return zoomable(screenView(markup`<img alt="${caption}" src="${source}">`), caption);
  };
}
