// Looks at the window in front: in its tree if it has one, and otherwise at its text.
import { readlink } from 'node:fs/promises';
import type { Control, ControlList, Role } from '../../desktop/controls/controls.js';
import type { DesktopWindow } from '../../desktop/desktop.js';
import { tellsOfThisRun } from '../../engine/sight/lasting-names.js';
import type { View } from '../../engine/sight/view.js';
import { timesFor } from '../../engine/times.js';
import { literal } from '../../language/template.js';
import type { Session } from '../../session/session.js';
import { glance, lastingTitle } from '../../session/targets/scene.js';
import { systemClock } from '../../system/clock.js';
import type { Contents, Front, Widget } from './front.js';
import { contentsInPicture, entriesInPicture, MOST_WORDS } from './picture-contents.js';
import { contentsInTree, ROW_ROLES } from './tree-contents.js';

// prettier-ignore
const ROLES: readonly Role[] = ['button', 'checkbox', 'radio', 'switch', 'textbox', 'spinbutton', 'combobox', 'slider', 'link', 'menuitem', 'tab', 'listitem'];
/** Reading a sheet takes longer than any action, so it is read once. */
const MOST_CELLS = 200;
const LONGEST_NAME = 120;
const LATE_TREE_MS = timesFor(1).lateTree;
const POLL_MS = 50;

export class Eyes {
  private readonly sheets = new Set<number>();
  /** When each window was first seen. */
  private readonly seenAt = new Map<number, number>();
  private readonly withTree = new Set<number>();
  /** The processes whose windows the start has brought. */
  private ownPids?: Set<number | undefined>;

  constructor(
    private readonly session: Session,
    private readonly avoid: readonly string[],
  ) {}

  /**
   * Nothing, if there is no window.
   * @param expectsMenu No popup is then taken for a tooltip.
   */
  async look(expectsMenu = false): Promise<Front | undefined> {
    for (const giveUpAt = systemClock.now() + LATE_TREE_MS; ;) {
      const scene = await glance(this.session);
      const { windows, frame } = scene;
      const window = inFront(windows);
      if (!window) return undefined;
      const lasting = lastingTitle(window, scene);
      const title = this.canBeWritten(lasting) ? lasting : '';
      const itself = widgetOf(window, title);
      const about = { window, windows, frame, title, isForeign: await this.isForeign(window, windows) };
      if (about.isForeign) return { ...about, widgets: [itself], page: '', hasAvoided: false };
      const view = this.session.view(scene);
      const list = await this.list(window, view);
      if (systemClock.now() < giveUpAt && (await this.mayYetGetTree(window, list))) {
        await systemClock.sleep(POLL_MS);
        continue;
      }
      const contents = await this.read(window, list, view, expectsMenu);
      const usable = contents.widgets.filter(({ name }) => this.mayUse(name));
      return {
        ...about,
        page: this.canBeWritten(contents.page) ? contents.page : '',
        widgets: contents.entries ? usable : [...usable, itself],
        entries: contents.entries?.filter(({ name }) => this.mayUse(name)),
        // One that is disabled may not be so once a field has been filled.
        hasAvoided: [...contents.widgets, ...(list?.controls ?? [])].some(({ name }) => this.isAvoided(name)),
      };
    }
  }

  readonly mayUse = (name: string): boolean => this.canBeWritten(name) && !this.isAvoided(name);

  /** A starter that has handed over to another program has closed its window. */
  private async isForeign(window: DesktopWindow, windows: readonly DesktopWindow[]): Promise<boolean> {
    const own = (this.ownPids ??= new Set(windows.map(({ pid }) => pid)));
    const others = windows.filter(({ pid }) => own.has(pid));
    if (own.has(window.pid) || others.length === 0) {
      own.add(window.pid);
      return false;
    }
    const [program, ...programs] = await Promise.all([window, ...others].map(programOf));
    return program !== undefined && !programs.includes(program);
  }

  private isAvoided(name: string): boolean {
    return this.avoid.some((part) => name.toLowerCase().includes(part.toLowerCase()));
  }

  /** It is no secret, and would be the same in another run. */
  private canBeWritten(text: string): boolean {
    return (
      text.length <= LONGEST_NAME && !tellsOfThisRun(text, new Date()) && this.session.mask.isPublic(text)
    );
  }

  private async list({ id }: DesktopWindow, view: View): Promise<ControlList | undefined> {
    if (!this.session.hasControls) return undefined;
    const roles = this.sheets.has(id) ? ROLES : [...ROLES, ...ROW_ROLES];
    const list = await view.controls({ roles, window: id, withDescriptions: true });
    if (list.controls.filter(({ role }) => role === 'cell').length > MOST_CELLS) this.sheets.add(id);
    return list;
  }

  private async mayYetGetTree(window: DesktopWindow, list?: ControlList): Promise<boolean> {
    const seenAt = this.seenAt.get(window.id) ?? systemClock.now();
    this.seenAt.set(window.id, seenAt);
    // A window that is changing its size or its layout disagrees with its tree for a moment.
    if (list?.unanswered.get(window.id) === 'disagrees' && this.withTree.has(window.id)) return true;
    if (list && !list.unanswered.has(window.id)) this.withTree.add(window.id);
    const { accessibility } = this.session;
    if (!list?.unanswered.has(window.id) || !accessibility || !('controls' in accessibility)) return false;
    return systemClock.now() < seenAt + LATE_TREE_MS && accessibility.controls.mayGetTree(window);
  }

  private async read(
    window: DesktopWindow,
    list: ControlList | undefined,
    view: View,
    expectsMenu: boolean,
  ): Promise<Contents> {
    const why = list ? list.unanswered.get(window.id) : 'no-tree';
    const hasTree = why === undefined || why === 'no-page' || why === 'not-answering';
    const [popup] = await view.popups();
    if (popup && (!hasTree || list?.unexplained.includes(popup))) {
      const entries = await entriesInPicture(popup, view);
      // A tooltip has one line, or prose.
      const isMenu = entries.length > 1 && entries.every(({ name }) => name.split(' ').length <= MOST_WORDS);
      if (isMenu || expectsMenu) return { entries, widgets: [], page: '' };
    }
    if (!list || !hasTree) return contentsInPicture(window, view);
    return contentsInTree(window, list.controls, view, (control) => this.optionsOf(control));
  }

  private async optionsOf(control: Control): Promise<readonly string[] | undefined> {
    const { accessibility } = this.session;
    const options =
      accessibility && 'controls' in accessibility && (await accessibility.controls.options(control));
    return options ? options.names.filter(this.mayUse) : undefined;
  }
}

/** The one with the keyboard, unless a dialog must be answered first. */
function inFront(windows: readonly DesktopWindow[]): DesktopWindow | undefined {
  const active = windows.find((window) => window.active);
  return windows.find(({ modal, parent }) => modal && parent === active?.id) ?? active ?? windows[0];
}

function programOf({ pid }: DesktopWindow): Promise<string | undefined> {
  return readlink(`/proc/${pid ?? 0}/exe`).catch(() => undefined);
}

function widgetOf({ box, title: whole }: DesktopWindow, title: string): Widget {
  const target = title === '' ? { matches: whole === '' ? '^$' : '.' } : literal(title);
  return { role: 'window', name: title, key: 'window', target, box, page: '' };
}
