"""Fields that cut, group or change the case of their text, and show it again in a label, the title and the output."""
import re

import gi

gi.require_version("Gtk", "3.0")
from gi.repository import GLib, Gtk

CHANGES = {
    "Cut": lambda text: text[:10],
    "Grouped": lambda text: "-".join(re.findall(".{1,4}", re.sub("[- ]", "", text))),
    "Capitals": lambda text: text.upper(),
    "Plain": lambda text: text,
    "Hidden": lambda text: text,
}

window = Gtk.Window(title="Fields")
grid = Gtk.Grid(row_spacing=12, column_spacing=12, margin=12)


def rewrite(entry, change, echo):
    text = change(entry.get_text())
    if text != entry.get_text():
        entry.set_text(text)
        entry.set_position(-1)
    echo.set_text(text)
    window.set_title(f"Fields - {text}")
    print("holds", text, flush=True)


for row, (name, change) in enumerate(CHANGES.items()):
    entry, echo = Gtk.Entry(width_chars=24, visibility=name != "Hidden"), Gtk.Label(width_chars=24, xalign=0)
    label = Gtk.Label(label=name, mnemonic_widget=entry, xalign=0)
    entry.connect("changed", lambda *given: GLib.idle_add(rewrite, *given), change, echo)
    for column, widget in enumerate([label, entry, echo]):
        grid.attach(widget, column, row, 1, 1)

window.add(grid)
window.show_all()
Gtk.main()
