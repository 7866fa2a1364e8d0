// The program of the child process. xa11y is native code whose calls cannot be cut short, so it runs where it can be ended.
import { createRequire } from 'node:module';
import type * as Xa11y from '@crowecawcaw/xa11y';
import { answerParent } from '../../../system/child-calls.js';
import { messageOf } from '../../../system/errors.js';
import type { Description, Operations } from './protocol.js';

export function main(): void {
  process.on('SIGINT', () => undefined);
  process.on('disconnect', () => process.exit());
  const loading = Promise.resolve().then(() => {
    const [, , library = ''] = process.argv;
    return operationsOn(createRequire(library)(library) as typeof Xa11y);
  });
  // A failure to load is reported as the answer to the first request.
  loading.catch(() => undefined);
  answerParent(loading, messageOf);
}

function operationsOn({ App, ShellSurface }: typeof Xa11y): Operations {
  const parents = new Map<string, Xa11y.App | Xa11y.Element>();
  // xa11y keeps macOS's menu bar apart from its program.
  const menuBarsOf = async (path: string): Promise<Xa11y.Element[]> => {
    const surfaces = process.platform === 'darwin' && !path.includes('/') ? await ShellSurface.list() : [];
    return surfaces
      .filter(({ kind, pid }) => kind === 'menu_bar' && String(pid) === path)
      .map((bar) => bar.asElement());
  };
  return {
    async programs() {
      const apps = await App.list();
      return apps.map((app, index) => {
        const path = String(app.pid ?? `app${index}`);
        parents.set(path, app);
        return { path, pid: app.pid ?? undefined };
      });
    },
    async children(path) {
      const children = [...((await parents.get(path)?.children()) ?? []), ...(await menuBarsOf(path))];
      return children.map((element, index) => {
        parents.set(`${path}/${index}`, element);
        return describe(element, `${path}/${index}`);
      });
    },
  };
}

function describe(element: Xa11y.Element, path: string): Description {
  const { role, raw, visible, enabled, selected, focused, modal, minValue: min, maxValue: max } = element;
  const secret = raw.ax_subrole === 'AXSecureTextField' || raw.atspi_role === 'password text';
  return {
    path,
    role: String(raw.atspi_role).endsWith(' header') ? 'header' : role,
    name: element.name ?? '',
    description: element.description ?? '',
    id: element.stableId ?? undefined,
    box: element.bounds ?? undefined,
    secret,
    range: min !== null && max !== null && min < max ? { min, max } : undefined,
    content: secret ? undefined : (element.value ?? element.numericValue?.toString()),
    states: {
      showing: visible,
      checked: element.checked === 'on',
      mixed: element.checked === 'mixed',
      expanded: element.expanded === true,
      enabled,
      selected,
      focused,
      modal,
    },
  };
}
