// The controls beside a picture. Pointing at one, in the list or in the picture, outlines it and gives its target.
import { all, around, one } from './dom.js';

interface Row {
  readonly depth: number;
  readonly text: string;
  readonly box?: Record<'x' | 'y' | 'width' | 'height', number>;
  readonly target?: string;
}

/** A tree lies in one of these, with its picture. */
const OWNER = '.film, .failure';
const rowsByButton = new WeakMap<Element, Row>();

export function showTree(owner: Element, file: string | undefined): void {
  const tree = owner.querySelector<HTMLElement>('.tree');
  if (!tree) return;
  const data = [...tree.querySelectorAll('data')].find(({ dataset }) => dataset.file === file);
  const rows = JSON.parse(data?.value ?? '[]') as Row[];
  const items = rows.map((row, index) => {
    const button = Object.assign(document.createElement('button'), {
      textContent: row.text,
      tabIndex: index > 0 ? -1 : 0,
    });
    button.style.setProperty('--depth', String(row.depth));
    rowsByButton.set(button, row);
    const item = document.createElement('li');
    item.append(button);
    return item;
  });
  one(HTMLElement, 'ul', tree).replaceChildren(...items);
  one(HTMLElement, 'p', tree).textContent =
    rows.length > 0
      ? 'Point at a control to see it. A click copies its target.'
      : 'No controls had been read at this point.';
  filterTree(tree);
}

export function filterTree(tree: HTMLElement): void {
  const words = one(HTMLInputElement, 'input', tree).value.toLowerCase().split(/\s+/);
  for (const item of all('li', tree))
    item.hidden = !words.every((word) => item.textContent.toLowerCase().includes(word));
}

/** The page's filter also narrows each tree that has what it asks for. */
export function filterTrees(within: Element, query: string): void {
  for (const tree of all('.tree', within)) {
    const input = one(HTMLInputElement, 'input', tree);
    input.value = query;
    filterTree(tree);
    if (tree.querySelector('li:not([hidden])')) continue;
    input.value = '';
    filterTree(tree);
  }
}

export function pointAt(button: HTMLElement): void {
  const [{ box, target } = {}, tree] = [rowsByButton.get(button), around(button, '.tree')];
  if (button.matches('.pointed')) return;
  tree.querySelector('.pointed')?.classList.remove('pointed');
  button.classList.add('pointed');
  one(HTMLElement, 'p', tree).replaceChildren(
    Object.assign(document.createElement('code'), { textContent: target ?? '' }),
  );
  const marks = pictureOf(around(tree, OWNER));
  marks?.querySelector('.pointed')?.remove();
  if (!marks || !box) return;
  const outline = document.createElementNS('http://www.w3.org/2000/svg', 'rect');
  for (const [name, value] of Object.entries({ ...box, class: 'pointed' }))
    outline.setAttribute(name, String(value));
  marks.append(outline);
}

/** At the smallest control that is under the pointer. */
export function pointInPicture(picture: Element, { clientX, clientY }: MouseEvent): void {
  const owner = picture.closest(OWNER);
  const marks = owner && pictureOf(owner);
  if (!owner || !marks || !picture.contains(marks)) return;
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(marks.getScreenCTM()?.inverse());
  const [nearest] = all('.tree li:not([hidden]) button', owner)
    .flatMap((button) => {
      const box = rowsByButton.get(button)?.box;
      const isUnder = box && x >= box.x && y >= box.y && x < box.x + box.width && y < box.y + box.height;
      return isUnder ? [{ button, area: box.width * box.height }] : [];
    })
    .sort((a, b) => a.area - b.area);
  if (!nearest) return;
  pointAt(nearest.button);
  const list = around(nearest.button, 'ul');
  list.scrollTop = nearest.button.offsetTop - list.clientHeight / 2;
}

export function moveInTree(button: Element, by: number): void {
  const buttons = all('li:not([hidden]) button', around(button, '.tree'));
  buttons[buttons.indexOf(button as HTMLElement) + by]?.focus();
}

export function copyTarget(button: HTMLElement): void {
  const { target } = rowsByButton.get(button) ?? {};
  if (target === undefined) return;
  pointAt(button);
  const line = one(HTMLElement, 'p', around(button, '.tree'));
  const code = Object.assign(document.createElement('code'), { textContent: target });
  // Where a page may not write to the clipboard, the text is left selected.
  Promise.resolve()
    .then(() => navigator.clipboard.writeText(target))
    .then(
      () => line.replaceChildren(code, ' copied'),
      () => getSelection()?.selectAllChildren(line),
    );
}

function pictureOf(owner: Element): SVGSVGElement | null {
  return owner.querySelector<SVGSVGElement>('.stage svg, .scene svg');
}
