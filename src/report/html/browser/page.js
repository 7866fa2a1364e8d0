const all = (selector, within = document) => [...within.querySelectorAll(selector)];

const search = document.querySelector('#search');
const verdictButtons = all('#verdicts button');
const dialog = document.querySelector('dialog');
const sequences = all('.sequence').map((element) => ({ element, text: folded(element.dataset.text) }));
const prepared = new WeakSet();

function folded(text) {
  return text.normalize().toLowerCase();
}

function applyFilters() {
  const verdict = verdictButtons.find((button) => button.getAttribute('aria-pressed') === 'true').value;
  const words = folded(search.value).split(/\s+/);
  let shown = 0;
  for (const { element, text } of sequences) {
    const hasVerdict = verdict === '' || element.dataset.verdict === verdict;
    element.hidden = !(hasVerdict && words.every((word) => text.includes(word)));
    if (!element.hidden) shown++;
  }
  const filtered = shown < sequences.length;
  document.querySelector('#shown').value = filtered ? `${shown} of ${sequences.length}` : '';
  document.querySelector('#no-match').hidden = !filtered || shown > 0;
}

function chooseVerdict(chosen) {
  for (const button of verdictButtons) button.setAttribute('aria-pressed', button === chosen);
  applyFilters();
}

function unfold(noscript) {
  if (noscript) noscript.outerHTML = noscript.textContent;
}

function pictureData(id) {
  const attribute = `id="${id}"`;
  const find = () => document.querySelector(`img[${attribute}]`);
  if (!find()) unfold(all('noscript').find(({ textContent }) => textContent.includes(attribute)));
  return find().src;
}

// Left until a sequence is opened, so that a page of thousands starts at once.
function prepare(sequence) {
  if (!sequence.open || prepared.has(sequence)) return;
  prepared.add(sequence);
  unfold(sequence.querySelector('noscript'));
  for (const image of all('img[data-copy-of]', sequence)) image.src = pictureData(image.dataset.copyOf);
  for (const film of all('.film', sequence)) {
    const frames = all('.frame', film);
    const failed = film.closest('.body').querySelector(':scope > .failure');
    showFrame(failed ? frames.at(-1) : frames[0]);
  }
}

function copyOfScreen(holder) {
  const copy = holder.querySelector('.screen').cloneNode(true);
  copy.querySelector('img').removeAttribute('id');
  return copy;
}

function showFrame(frame) {
  const film = frame.closest('.film');
  for (const other of all('.frame', film)) {
    other.setAttribute('aria-current', other === frame);
    other.tabIndex = other === frame ? 0 : -1;
  }
  film.querySelector('.stage').replaceChildren(copyOfScreen(frame));
  film.querySelector('output').value = frame.title;
  const strip = frame.parentElement;
  strip.scrollLeft = frame.offsetLeft - (strip.clientWidth - frame.offsetWidth) / 2;
  for (const row of all('.steps tr[data-line]', film.parentElement)) {
    row.classList.toggle('current', row.dataset.line === frame.dataset.line);
  }
}

function moveFilm(film, by) {
  const frames = all('.frame', film);
  const current = frames.findIndex((frame) => frame.tabIndex === 0);
  const next = frames[Math.max(0, Math.min(frames.length - 1, current + by))];
  showFrame(next);
  if (document.activeElement.matches('.frame')) next.focus({ preventScroll: true });
}

function moveToSequence(by) {
  const visible = all('.sequence:not([hidden])');
  const current = visible.indexOf(document.activeElement.closest('.sequence'));
  visible[current < 0 ? 0 : current + by]?.querySelector('summary').focus();
}

function enlarge(holder) {
  dialog.replaceChildren(copyOfScreen(holder));
  dialog.showModal();
}

function switchTheme() {
  const { style } = document.documentElement;
  const isDark = style.colorScheme
    ? style.colorScheme === 'dark'
    : matchMedia('(prefers-color-scheme: dark)').matches;
  style.colorScheme = isDark ? 'light' : 'dark';
}

function openLinkedSequence() {
  const linked = document.querySelector('.sequence:target');
  if (linked) linked.open = true;
}

const CLICKS = {
  '#verdicts button': chooseVerdict,
  '#theme': switchTheme,
  '.frame': showFrame,
  '[data-move]': (button) => moveFilm(button.closest('.film'), Number(button.dataset.move)),
  '.zoom': enlarge,
  dialog: () => dialog.close(),
};
const FILM_KEYS = { ArrowLeft: -1, ArrowRight: 1, Home: -Infinity, End: Infinity };
const PAGE_KEYS = { '/': () => search.focus(), j: () => moveToSequence(1), k: () => moveToSequence(-1) };

function filmFor({ target, key }) {
  const fromTitle = key.startsWith('Arrow') && target.matches('details[open] > summary');
  return (
    target.closest('.film') ?? (fromTitle && target.parentElement.querySelector(':scope > .body > * > .film'))
  );
}

document.addEventListener('click', ({ target }) => {
  for (const [selector, act] of Object.entries(CLICKS)) {
    const element = target.closest(selector);
    if (element) return act(element);
  }
});

document.addEventListener('keydown', (event) => {
  if (event.target === search || dialog.open || event.ctrlKey || event.metaKey || event.altKey) return;
  const film = event.key in FILM_KEYS && filmFor(event);
  if (film) moveFilm(film, FILM_KEYS[event.key]);
  else if (event.key in PAGE_KEYS) PAGE_KEYS[event.key]();
  else return;
  event.preventDefault();
});

search.addEventListener('input', applyFilters);
window.addEventListener('hashchange', openLinkedSequence);
window.addEventListener('load', openLinkedSequence);
for (const { element } of sequences) {
  element.addEventListener('toggle', () => prepare(element));
  prepare(element);
}
applyFilters();
