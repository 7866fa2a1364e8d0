"""The lists in GTK 3 or GTK 4: lists-gtk.py 3"""
import sys

import gi

gi.require_version("Gtk", sys.argv[1] + ".0")
from gi.repository import GLib, Gtk

FOUR = sys.argv[1] == "4"


def say(*words):
    print(*words, flush=True)


def holding(parent, *children):
    for child in children:
        if not FOUR:
            parent.add(child)
        elif isinstance(parent, (Gtk.Box, Gtk.ListBox)):
            parent.append(child)
        else:
            parent.set_child(child)
    return parent


def column(*children):
    return holding(Gtk.Box(orientation=Gtk.Orientation.VERTICAL, spacing=6), *children)


def line(*children):
    return holding(Gtk.Box(spacing=6), *children)


def button(label, words, **more):
    made = Gtk.Button(label=label, **more)
    made.connect("clicked", lambda _: say(words))
    return made


def scrolled(child):
    return holding(Gtk.ScrolledWindow(min_content_height=180, min_content_width=280), child)


def invoices():
    if FOUR:
        model = Gtk.SingleSelection(model=Gtk.StringList.new([str(n) for n in range(1, 121)]), autoselect=False)
        view = Gtk.ColumnView(model=model)
        for title, form in [("Name", "Invoice {}"), ("Amount", "{}.00")]:
            factory = Gtk.SignalListItemFactory()
            factory.connect("bind", lambda _, item, form: item.set_child(Gtk.Label(label=form.format(item.get_item().get_string()))), form)
            view.append_column(Gtk.ColumnViewColumn(title=title, factory=factory))
        model.connect("selection-changed", lambda *_: say("chose Invoice", model.get_selected() + 1))
        return view
    store = Gtk.ListStore(str, str)
    for number in range(1, 121):
        store.append([f"Invoice {number}", f"{number}.00"])
    view = Gtk.TreeView(model=store)
    for index, title in enumerate(["Name", "Amount"]):
        view.append_column(Gtk.TreeViewColumn(title, Gtk.CellRendererText(), text=index))
    view.connect("cursor-changed", lambda _: view.get_cursor()[0] and say("chose", store[view.get_cursor()[0]][0]))
    return view


def option(number):
    spin = Gtk.SpinButton.new_with_range(0, 9, 1)
    spin.connect("value-changed", lambda _: say("turned a spin button"))
    return line(button(f"Option {number}", f"took option {number}"), spin)


groups = [
    holding(Gtk.Frame(label=name), line(Gtk.Label(label="Street"), Gtk.Entry(), button("Clear", f"cleared {name}", tooltip_text=f"Empties {name}")))
    for name in ["Billing", "Shipping"]
]
volume = Gtk.Scale.new_with_range(Gtk.Orientation.HORIZONTAL, 0, 100, 1)
volume.set_hexpand(True)
history = holding(Gtk.ListBox(), *[Gtk.Label(label=name) for name in ["Opened", "Edited", "Saved"]])
tabs = Gtk.Notebook()
for name in ["General", "Display", "Storage"]:
    tabs.append_page(button(f"Reset {name}", "reset"), Gtk.Label(label=name))
hidden = button("Option 0", "took option 0")
options = column(*[option(number) for number in range(1, 21)], hidden)
form = column(*groups, line(Gtk.Label(label="Volume"), volume), Gtk.Label(label="History", xalign=0), history, tabs)
window = holding(Gtk.Window(title="Order form"), line(column(scrolled(invoices()), scrolled(options)), form))
window.present() if FOUR else window.show_all()
hidden.set_visible(False)
GLib.MainLoop().run()
