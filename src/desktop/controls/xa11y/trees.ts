// The trees of Windows and macOS, through the xa11y package.
import { fork } from 'node:child_process';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { callChild, type Call } from '../../../system/child-calls.js';
import type { Environment } from '../../../system/environment.js';
import { PendingCalls } from '../../../system/pending-calls.js';
import { runInBackground } from '../../../system/process.js';
import type { ContainerRole } from '../controls.js';
import {
  Gone,
  Unanswered,
  type Habits,
  type Kind,
  type Program,
  type TreeNode,
  type Trees,
} from '../tree.js';
import { findXa11y, XA11Y } from './package.js';
import type { Description, Operations } from './protocol.js';

const SILENCE_LIMIT_MS = 5000;
const HABITS: Habits = {
  namesChoice: true,
  unmarkedSecrets: true,
  withoutGrids: true,
  unmarkedViews: true,
  untoldRoles: ['header', 'tree', 'terminal'],
};

// prettier-ignore
const KINDS: Partial<Record<string, Kind>> = {
  button: 'button', check_box: 'checkbox', radio_button: 'radio', switch: 'switch', text_field: 'textbox',
  text_area: 'textbox', spin_button: 'spinbutton', combo_box: 'combobox', slider: 'slider', link: 'link',
  menu_item: 'menuitem', tab: 'tab', list_item: 'listitem', tree_item: 'treeitem', table: 'table', table_cell: 'cell',
  dialog: 'dialog', alert: 'dialog', static_text: 'label', progress_bar: 'progressbar', image: 'image',
  window: 'window', menu_bar: 'menubar', menu: 'menu', toolbar: 'toolbar', web_area: 'page', list: 'list',
  scroll_bar: 'decoration', separator: 'decoration', tooltip: 'decoration', header: 'header',
};

// prettier-ignore
const CONTAINERS: Partial<Record<string, ContainerRole>> = {
  group: 'group', list: 'list', table_row: 'row', menu: 'menu', toolbar: 'toolbar', alert: 'alert', status: 'status',
  tooltip: 'tooltip', web_area: 'document',
};

interface Child {
  readonly call: Call<Operations>;
  readonly calls: PendingCalls;
}

export async function openXa11y(env: Environment): Promise<Trees> {
  const library = findXa11y();
  if (library === undefined) throw new Error(`the package ${XA11Y.name} is not installed`);
  const trees = new Xa11yTrees(library, env);
  try {
    await trees.call('programs');
    return trees;
  } catch (error) {
    await trees.close();
    throw error;
  }
}

class Xa11yTrees implements Trees {
  private child?: Child;
  private listed?: Promise<readonly Program[]>;
  private readonly askedNow = new Map<string, Promise<readonly Description[]>>();

  constructor(
    private readonly library: string,
    private readonly env: Environment,
  ) {}

  /** A child that hangs or dies is replaced at the next call. */
  readonly call: Call<Operations> = (name, ...args) => (this.child ??= this.start()).call(name, ...args);

  programs(): Promise<readonly Program[]> {
    return (this.listed ??= this.call('programs').then(
      (programs) => programs.map(({ path, pid }) => this.programAt(path, pid)),
      // Then no window has a tree, which is never taken for an answer.
      () => [],
    ));
  }

  forget(): void {
    this.listed = undefined;
  }

  close(): Promise<void> {
    this.child?.calls.fail(new Unanswered('not-answering'));
    return Promise.resolve();
  }

  private programAt(path: string, pid?: number): Program {
    let topLevels: Promise<TreeNode[]> | undefined;
    return {
      pid,
      version: {},
      habits: () => Promise.resolve(HABITS),
      topLevels: () => (topLevels ??= this.childrenOf(path)),
    };
  }

  private async childrenOf(path: string): Promise<TreeNode[]> {
    return (await this.call('children', path)).map((description) => this.nodeOf(description));
  }

  /** A node can be read again only with all its siblings, so those that ask at one time share the answer. */
  private listTogether(path: string): Promise<readonly Description[]> {
    if (this.askedNow.size === 0) setImmediate(() => this.askedNow.clear());
    const asked = this.askedNow.get(path) ?? this.call('children', path);
    this.askedNow.set(path, asked);
    return asked;
  }

  private nodeOf(description: Description): TreeNode {
    const { path, role, name, id, box, secret, content, range, states } = description;
    const kind = KINDS[role] ?? 'group';
    const given =
      <T>(value: T) =>
      (): Promise<T> =>
        Promise.resolve(value);
    let children: Promise<TreeNode[]> | undefined;
    return {
      key: id === undefined ? path : `${path} ${id}`,
      kind: given(kind),
      containerRole: given(CONTAINERS[role]),
      tooltip: given(description.description),
      states: given(states),
      box: given(box),
      name: given(name),
      id: given(id),
      isSecret: given(secret),
      content: given(kind === 'textbox' ? (content ?? '') : content),
      range: given(range),
      isPopover: given(false),
      labelledBy: given(undefined),
      grid: given(undefined),
      selectedChild: given(undefined),
      children: () => (children ??= this.childrenOf(path)),
      fresh: async () => {
        const siblings = await this.listTogether(path.slice(0, path.lastIndexOf('/')));
        const now = siblings.find((each) => each.path === path && each.role === role && each.id === id);
        if (!now) throw new Gone();
        return this.nodeOf(now);
      },
    };
  }

  private start(): Child {
    const program = path.join(path.dirname(fileURLToPath(import.meta.url)), 'xa11y.js');
    const child = fork(program, [this.library], {
      env: this.env,
      execArgv: [],
      stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
    });
    const lost = (): Error => new Unanswered('not-answering');
    const calls = new PendingCalls({
      silence: { limitMs: SILENCE_LIMIT_MS, error: lost },
      onFailure: () => {
        this.child = undefined;
        child.kill('SIGKILL');
      },
    });
    child.on('close', () => calls.fail(lost())).on('error', () => calls.fail(lost()));
    runInBackground(child);
    return { calls, call: callChild<Operations>(child, calls, (message: string) => new Gone(message)) };
  }
}
