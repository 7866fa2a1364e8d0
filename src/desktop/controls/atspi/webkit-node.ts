import type { Box, Point } from '../../../vision/geometry.js';
import { Gone, listedChildren, type Grid, type Kind, type TreeNode } from '../tree.js';
import { ROLE } from './constants.js';
import { AtspiNode } from './node.js';

/** Stands in a text for each element inside it. */
const EMBEDDED = '\uFFFC';
const HOLDS_TEXT = new Set<Kind>(['group', 'label', 'cell', 'header', 'listitem', 'treeitem']);
const LABELLED = new Set<Kind>(['textbox', 'spinbutton', 'combobox', 'slider']);

/** A node of a page that WebKitGTK draws, which another process answers for. */
export class WebKitNode extends AtspiNode {
  override async kind(): Promise<Kind> {
    const kind = await super.kind();
    // Only its two arrows tell a number's field from another.
    const parts = (await this.role()) === ROLE.entry ? await this.ownChildren() : [];
    const isNumber = !('rows' in parts) && parts.length === 2 && (await parts[0]?.kind()) === 'group';
    return isNumber ? 'spinbutton' : kind;
  }

  override async name(): Promise<string> {
    const kind = await this.kind();
    if (kind === 'label') return '';
    // A field that lies in its label has its own value in its name.
    const words = LABELLED.has(kind) ? await (await this.labelledBy())?.content() : undefined;
    return words?.includes(EMBEDDED) ? words.replaceAll(EMBEDDED, '').trim() : super.name();
  }

  override async id(): Promise<string | undefined> {
    return this.attribute('id');
  }

  /** Plain text is no node. Each run of it becomes a label, as in Chromium. */
  override async children(): Promise<readonly TreeNode[] | Grid> {
    const [elements, kind] = await Promise.all([this.ownChildren(), this.kind()]);
    const text = HOLDS_TEXT.has(kind) ? await this.content() : undefined;
    if ('rows' in elements || !text) return elements;
    // A node's text takes in that of the elements inside it.
    const inner = (
      await Promise.all(
        elements.map(async (each) => (HOLDS_TEXT.has(await each.kind()) ? each.content() : '')),
      )
    ).join(EMBEDDED);
    let offset = 0;
    const runs = text.split(EMBEDDED).map((run) => {
      const start = offset + run.length - run.trimStart().length;
      offset += Array.from(run).length + 1;
      return inner.includes(run.trim()) ? [] : [this.labelAt(start, run.trim())];
    });
    return [
      ...runs.flatMap((run, index) => [...run, ...elements.slice(index, index + 1)]),
      ...elements.slice(runs.length),
    ];
  }

  override async embeddedPage(): Promise<TreeNode | undefined> {
    if ((await this.attribute('toolkit')) !== 'WebKitGTK') return undefined;
    const [pane] = await listedChildren(this);
    const [page] = pane ? await listedChildren(pane) : [];
    return (await page?.kind()) === 'page' ? page : undefined;
  }

  protected override hitAt(point: Point): Promise<AtspiNode | undefined> {
    return this.renewed().childAt(point);
  }

  private labelAt(start: number, words: string): TreeNode {
    const given =
      <T>(value: T) =>
      (): Promise<T> =>
        Promise.resolve(value);
    const range = [start, start + Array.from(words).length, this.coordinates];
    return {
      key: `${this.key}#${start}`,
      kind: given('label'),
      states: () => this.states(),
      box: async (): Promise<Box> => {
        const [x = 0, y = 0, width = 0, height = 0] = await this.ask<number[]>(
          'Text',
          'GetRangeExtents',
          'iiu',
          range,
        );
        return { x, y, width, height };
      },
      name: given(words),
      content: given(words),
      children: given([]),
      isPopover: given(false),
      isSecret: given(false),
      id: given(undefined),
      labelledBy: given(undefined),
      grid: given(undefined),
      range: given(undefined),
      selectedChild: given(undefined),
      fresh: async () => {
        const now = (await listedChildren(await this.fresh())).find(
          ({ key }) => key === `${this.key}#${start}`,
        );
        if (!now) throw new Gone();
        return now;
      },
    };
  }
}
