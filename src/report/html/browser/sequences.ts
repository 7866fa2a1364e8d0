// The list of sequences: filtering it, moving through it, and the address that names one.
import { shellWord } from '../../../system/escape.js';
import { all, one, press, showTab, step } from './dom.js';
import { prepareReplay } from './replay.js';
import { filterTrees, showTree } from './trees.js';

export const search = one(HTMLInputElement, '#search');
const main = one(HTMLElement, 'main');
const verdictButtons = [...document.querySelectorAll<HTMLButtonElement>('#verdicts button')];
const sequences = [...document.querySelectorAll<HTMLDetailsElement>('.sequence')].map((element) => ({
  element,
  text: folded(element.dataset.text ?? ''),
}));
const prepared = new WeakSet<Element>();

export function startSequences(): void {
  for (const { element } of sequences) {
    element.addEventListener('toggle', () => prepare(element));
    prepare(element);
  }
  search.addEventListener('input', applyFilters);
  applyFilters();
  for (const type of ['load', 'hashchange']) {
    window.addEventListener(type, () => {
      // An address that was typed may lack the escapes that the page's own links have.
      const typed = sequences.find(
        ({ element }) =>
          new URL(`#sequence:${element.dataset.id ?? ''}`, location.href).hash === location.hash,
      );
      const linked = document.querySelector<HTMLDetailsElement>('.sequence:target') ?? typed?.element;
      if (linked) reveal(linked);
    });
  }
}

export function chooseVerdict(chosen: Element | undefined): void {
  press(verdictButtons, chosen);
  applyFilters();
}

/** Opens a sequence at the top of the window, whatever the filter was, with the keyboard on it. */
export function reveal(sequence: HTMLDetailsElement): void {
  if (sequence.hidden) {
    search.value = '';
    chooseVerdict(verdictButtons[0]);
  }
  sequence.open = true;
  prepare(sequence);
  // The last ones need room beneath them to reach the top.
  main.style.minHeight = `calc(${sequence.offsetTop - main.offsetTop}px + 100vh)`;
  sequence.scrollIntoView();
  one(HTMLElement, 'summary', sequence).focus({ preventScroll: true });
  putInAddress(sequence);
}

export function putInAddress(sequence: Element): void {
  history.replaceState(null, '', one(HTMLAnchorElement, '.link', sequence).hash);
}

/** From outside the list, any move leads to its first sequence. */
export function moveToSequence(by: number): void {
  const visible = all('.sequence:not([hidden])');
  const current = visible.findIndex((sequence) => sequence.contains(document.activeElement));
  const next = current < 0 ? visible[0] : step(visible, current, by);
  if (!next) return;
  one(HTMLElement, 'summary', next).focus();
  putInAddress(next);
}

function folded(text: string): string {
  return text.normalize().toLowerCase();
}

function applyFilters(): void {
  const verdict = verdictButtons.find((button) => button.getAttribute('aria-pressed') === 'true')?.value;
  const words = folded(search.value).split(/\s+/);
  let shown = 0;
  for (const { element, text } of sequences) {
    const hasVerdict = !verdict || element.dataset.verdict === verdict;
    element.hidden = !(hasVerdict && words.every((word) => text.includes(word)));
    if (!element.hidden) shown++;
    if (!element.hidden && prepared.has(element)) filterTrees(element, search.value);
  }
  const filtered = shown < sequences.length;
  one(HTMLOutputElement, '#shown').value = filtered ? `${shown} of ${sequences.length}` : '';
  one(HTMLElement, '#no-match').hidden = !filtered || shown > 0;
  main.style.minHeight = '';
}

/** Left until a sequence is opened, so that a page of thousands starts at once. */
function prepare(sequence: HTMLDetailsElement): void {
  if (!sequence.open || prepared.has(sequence)) return;
  prepared.add(sequence);
  unfold(sequence.querySelector('noscript'));
  for (const image of sequence.querySelectorAll<HTMLImageElement>('img[data-copy-of]')) {
    image.src = pictureData(image.dataset.copyOf ?? '');
  }
  for (const tabs of all('.tabs', sequence)) showTab(tabs, () => true);
  all('.replay', sequence).forEach(prepareReplay);
  for (const failure of all('.failure', sequence))
    showTree(failure, failure.querySelector('data')?.dataset.file);
  filterTrees(sequence, search.value);
  if (location.protocol !== 'file:') return;
  for (const place of all('.own-folder', sequence)) place.textContent = shellWord(ownFolder());
}

/** The results may have been moved or downloaded, and the folder of the run may hold another run's by now. */
function ownFolder(): string {
  const { host, pathname } = new URL('.', location.href);
  const folder = decodeURIComponent(pathname).replace(/^\/(?=[a-z]:)|(?<=.)\/$/gi, '');
  return host ? `//${host}${folder}` : folder;
}

function unfold(noscript: Element | null | undefined): void {
  if (noscript) noscript.outerHTML = noscript.textContent;
}

function pictureData(id: string): string {
  const attribute = `id="${id}"`;
  if (!document.getElementById(id))
    unfold(all('noscript').find(({ textContent }) => textContent.includes(attribute)));
  return one(HTMLImageElement, `img[${attribute}]`).src;
}
