import { openLibrarySession } from '../../test/controls/forms.js';
import type { Report } from '../bench.js';
import { median } from './lib/processes.js';

const ROUNDS = 5;
/** Each key gives the first row another name, so that nothing that was read before can be used again. */
const LIST = `
import sys, gi
gi.require_version("Gtk", "3.0")
from gi.repository import Gtk
store = Gtk.ListStore(str)
for number in range(int(sys.argv[1])):
    store.append([f"Row {number}"])
view = Gtk.TreeView(model=store)
view.append_column(Gtk.TreeViewColumn("Name", Gtk.CellRendererText(), text=0))
window = Gtk.Window(title="Long list", default_height=400, child=Gtk.ScrolledWindow(child=view))
window.connect("key-press-event", lambda *_: store.set_value(store.get_iter_first(), 0, store[0][0] + "!") or True)
window.show_all()
Gtk.main()`;

export default async function (report: Report) {
  const [short, long] = [await countingMs(1000), await countingMs(10_000)];
  report({
    name: 'a count of 10,000 rows, against one of 1,000',
    value: long / short,
    unit: 'times',
    atMost: 12,
    detail: `${long.toFixed(0)} and ${short.toFixed(0)} ms, medians of ${ROUNDS} in GTK 3`,
  });
}

async function countingMs(rows: number): Promise<number> {
  const session = await openLibrarySession({ include: undefined });
  try {
    await session.run([
      { launch: ['/usr/bin/python3', '-c', LIST, String(rows)] },
      { expect: { role: 'cell', name: 'Row 1' }, timeoutMs: 60_000 },
    ]);
    const times: number[] = [];
    for (let round = 0; round < ROUNDS; round++) {
      await session.run([{ press: 'f5' }, { waitStill: 500 }]);
      const start = performance.now();
      await session.run({ expect: { role: 'row', count: rows }, timeoutMs: 60_000 });
      times.push(performance.now() - start);
    }
    return median(times);
  } finally {
    await session.close();
  }
}
