type Kind<T> = abstract new () => T;

export function all(selector: string, within: ParentNode = document): HTMLElement[] {
  return [...within.querySelectorAll<HTMLElement>(selector)];
}

/** An element that the page is known to have. */
export function one<T extends Element>(kind: Kind<T>, selector: string, within: ParentNode = document): T {
  return expected(kind, within.querySelector(selector), selector);
}

/** An ancestor that the element is known to have. */
export function around(element: Element, selector: string): HTMLElement {
  return expected(HTMLElement, element.closest(selector), selector);
}

function expected<T>(kind: Kind<T>, element: Element | null, selector: string): T {
  if (element instanceof kind) return element;
  throw new Error(`the page has no ${selector}`);
}

export function press(buttons: readonly Element[], chosen: Element | undefined): void {
  for (const button of buttons) button.setAttribute('aria-pressed', String(button === chosen));
}

/** The item that lies `by` places on, or the one at that end. */
export function step<T>(items: readonly T[], from: number, by: number): T | undefined {
  return items[Math.max(0, Math.min(items.length - 1, from + by))];
}

/** The picture inside a button, with its marks. */
export function copyOfPicture(holder: Element): HTMLElement {
  const copy = one(HTMLElement, '.screen, .cut-out', holder).cloneNode(true) as HTMLElement;
  one(HTMLImageElement, 'img', copy).removeAttribute('id');
  copy.querySelector('.pointed')?.remove();
  return copy;
}

/** Brings forward the tab that holds this element, if one does. */
export function showPanelOf(element: Element): void {
  const panel = element.closest('.panel');
  if (panel) showTab(around(panel, '.tabs'), (_, each) => each === panel);
}

export function showTab(tabs: Element, isChosen: (button?: Element, panel?: Element) => boolean): void {
  const [buttons, panels] = [all('.switch button', tabs), all('.panel', tabs)];
  const chosen = panels.findIndex((panel, index) => isChosen(buttons[index], panel));
  press(buttons, buttons[chosen]);
  panels.forEach((panel, index) => (panel.hidden = index !== chosen));
  for (const video of tabs.querySelectorAll<HTMLVideoElement>('[hidden] video')) video.pause();
}
