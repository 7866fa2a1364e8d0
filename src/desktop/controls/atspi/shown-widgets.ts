// Qt leaves some widgets out of its tree, but they answer to whoever heard it report them as shown.
import { unlessGone } from '../tree.js';
import { ROOT } from './constants.js';
import type { AtspiNode, Source } from './node.js';

/** Each is asked once for as long as it shows. */
interface Known {
  isPopup?: boolean;
  parentKey?: string;
}

export class ShownWidgets {
  private readonly byPath = new Map<string, Known>();

  constructor(private readonly busName: string) {}

  note(path: string, isShowing: boolean): void {
    if (isShowing) this.byPath.set(path, {});
    else this.byPath.delete(path);
  }

  clear(): void {
    this.byPath.clear();
  }

  /** Context menus, and lists of suggestions. */
  popups(source: Source): Promise<AtspiNode[]> {
    const root = source.node([this.busName, ROOT]);
    const isPopup = async (node: AtspiNode): Promise<boolean> => {
      const kind = await node.kind();
      return kind === 'menu' || ((kind === 'list' || kind === 'tree') && (await node.parent()) === root);
    };
    return this.filter(source, async (node, known) => (known.isPopup ??= await isPopup(node)));
  }

  /** A view lists only what lies in its viewport. KDE's dialogs with tabs put theirs beside it. */
  childrenOf({ key }: AtspiNode, source: Source): Promise<AtspiNode[]> {
    return this.filter(
      source,
      async (node, known) => (known.parentKey ??= (await node.parent())?.key ?? '') === key,
    );
  }

  private async filter(
    source: Source,
    fits: (node: AtspiNode, known: Known) => Promise<boolean>,
  ): Promise<AtspiNode[]> {
    const found = [...this.byPath].map(async ([path, known]) => {
      const node = source.node([this.busName, path]);
      const answer = await unlessGone(fits(node, known));
      if (answer === undefined) this.byPath.delete(path);
      return answer ? [node] : [];
    });
    return (await Promise.all(found)).flat();
  }
}
