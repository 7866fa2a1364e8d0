// The report's script: what each click and key does.
import { all, around, showTab } from './dom.js';
import { centreStrip, moveFilm, showFrame, showStep } from './replay.js';
import { chooseVerdict, moveToSequence, putInAddress, reveal, search, startSequences } from './sequences.js';
import { copyTarget, filterTree, moveInTree, pointAt, pointInPicture } from './trees.js';
import { enlarge, toggleFit, turnPicture, viewer } from './viewer.js';

/** The first selector that fits acts. */
const CLICKS: Record<string, (element: HTMLElement, event: Event) => void> = {
  '#verdicts button': chooseVerdict,
  '#theme': switchTheme,
  '.link': (link, event) => {
    event.preventDefault();
    reveal(around(link, '.sequence') as HTMLDetailsElement);
  },
  '.sequence > summary': (summary) => putInAddress(around(summary, '.sequence')),
  '.switch button': (button) => {
    showTab(around(button, '.tabs'), (each) => each === button);
    centreStrip(around(button, '.tabs'));
    all('.wipe', around(button, '.tabs')).forEach(centreOnChange);
  },
  '.steps tr:has(button)': showStep,
  '.tree li button': copyTarget,
  '.frame': showFrame,
  '[data-move]': (button) => moveFilm(around(button, '.film'), Number(button.dataset.move)),
  '.zoom': enlarge,
  '[data-turn]': (button) => turnPicture(Number(button.dataset.turn)),
  '#fit, .canvas > *': toggleFit,
  '#close, .canvas': () => viewer.close(),
};
const THEME_KEY = 'sightloop-theme';
const MOVES: Partial<Record<string, number>> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  Home: -Infinity,
  End: Infinity,
};
const PAGE_KEYS: Partial<Record<string, () => void>> = {
  '/': () => search.focus(),
  j: () => moveToSequence(1),
  k: () => moveToSequence(-1),
};

function switchTheme(): void {
  const { style } = document.documentElement;
  const isDark = style.colorScheme
    ? style.colorScheme === 'dark'
    : matchMedia('(prefers-color-scheme: dark)').matches;
  style.colorScheme = isDark ? 'light' : 'dark';
  storage()?.setItem(THEME_KEY, style.colorScheme);
}

/** A browser may refuse it to a file, or to a page in a sandbox. */
function storage(): Storage | undefined {
  try {
    return localStorage;
  } catch {
    return undefined;
  }
}

function centreOnChange(wipe: HTMLElement): void {
  const frame = around(wipe, '.wipe-frame');
  frame.scrollTo(
    Number(wipe.dataset.x) - frame.clientWidth / 2,
    Number(wipe.dataset.y) - frame.clientHeight / 2,
  );
}

function actionOf(key: string, target: Element): (() => void) | undefined {
  const by = MOVES[key];
  if (target === search) return key === 'Enter' || key === 'ArrowDown' ? () => moveToSequence(1) : undefined;
  if (target.matches('.tree input')) return undefined;
  if (target.matches('.tree button') && (key === 'ArrowUp' || key === 'ArrowDown'))
    return () => moveInTree(target, key === 'ArrowUp' ? -1 : 1);
  if (viewer.open) return by ? () => turnPicture(by) : key === 'f' ? toggleFit : undefined;
  if (!by) return PAGE_KEYS[key];
  const film = target.closest<HTMLElement>('.film') ?? (key.startsWith('Arrow') && filmUnder(target));
  return film ? () => moveFilm(film, by) : undefined;
}

/** The first strip that is open under a title. */
function filmUnder(title: Element): HTMLElement | undefined {
  if (!title.matches('details[open] > summary')) return undefined;
  return all('.film', around(title, 'details')).find((film) => !film.closest('details:not([open])'));
}

document.addEventListener('click', (event) => {
  const { target } = event;
  if (!(target instanceof Element) || event.ctrlKey || event.metaKey || event.shiftKey) return;
  for (const [selector, act] of Object.entries(CLICKS)) {
    const element = target.closest<HTMLElement>(selector);
    if (!element) continue;
    act(element, event);
    break;
  }
});

document.addEventListener('keydown', (event) => {
  const { key, target, ctrlKey, metaKey, altKey, isComposing } = event;
  if (!(target instanceof Element) || ctrlKey || metaKey || altKey || isComposing) return;
  const act = actionOf(key, target);
  if (!act) return;
  event.preventDefault();
  act();
});

document.addEventListener('input', ({ target }) => {
  if (!(target instanceof HTMLInputElement)) return;
  target.closest<HTMLElement>('.wipe')?.style.setProperty('--at', `${target.value}%`);
  if (target.matches('.tree input')) filterTree(around(target, '.tree'));
});

for (const type of ['mousemove', 'focusin']) {
  document.addEventListener(type, (event) => {
    const { target } = event;
    const picture = target instanceof Element && target.closest('.screen');
    if (target instanceof HTMLElement && target.matches('.tree li button')) pointAt(target);
    else if (picture && event instanceof MouseEvent) pointInPicture(picture, event);
  });
}

document.documentElement.style.colorScheme = storage()?.getItem(THEME_KEY) ?? '';
startSequences();
