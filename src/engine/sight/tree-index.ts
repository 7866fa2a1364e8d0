import type { Control, Role } from '../../desktop/controls/controls.js';
import type { Name } from '../../language/model.js';
import { asRead, fitsName, namesOf } from './control-names.js';

/** A list of controls, arranged so that a question about one of them does not go through all the others. */
export class TreeIndex {
  private readonly byKey = new Map<string, Control>();
  private readonly byAncestor = new Map<string, Control[]>();
  private readonly byRole = new Map<string, Control[]>();
  private readonly byName = new Map<string, Control[]>();

  constructor(readonly controls: readonly Control[]) {
    for (const control of controls) {
      this.byKey.set(control.key, control);
      for (const key of control.ancestors) add(this.byAncestor, key, control);
      const names = new Set(namesOf(control).map((name) => asRead(name).toLowerCase()));
      // A search for cells finds the items of a tree too.
      for (const role of control.role === 'treeitem' ? ['treeitem', 'cell'] : [control.role]) {
        add(this.byRole, role, control);
        for (const name of names) add(this.byName, `${role} ${name}`, control);
      }
    }
  }

  get(key: string): Control | undefined {
    return this.byKey.get(key);
  }

  /** Outermost first. */
  around({ ancestors, key }: Control): Control[] {
    return ancestors.flatMap((each) => (each === key ? [] : (this.byKey.get(each) ?? [])));
  }

  inside({ key }: Control): readonly Control[] {
    return this.byAncestor.get(key) ?? [];
  }

  /** Those that a target with this role and name may find. */
  find(role: Role, name?: Name): readonly Control[] {
    if (typeof name === 'string') return this.byName.get(`${role} ${asRead(name).toLowerCase()}`) ?? [];
    const all = this.byRole.get(role) ?? [];
    return name ? all.filter((control) => fitsName(control, name)) : all;
  }
}

function add(lists: Map<string, Control[]>, key: string, control: Control): void {
  if (!lists.get(key)?.push(control)) lists.set(key, [control]);
}
