"""Widgets whose tree says too little or the wrong thing: traps.py qt, traps.py 3 or traps.py 4"""
import sys


def say(*words):
    print(*words, flush=True)


def qt():
    from PyQt5 import QtCore, QtWidgets as Q

    app, window = Q.QApplication(["traps"]), Q.QWidget(windowTitle="Order form")
    button = lambda text: Q.QPushButton(text, clicked=lambda: say("pressed", text))
    proxy = Q.QGroupBox("Use proxy", checkable=True, toggled=lambda on: say("proxy", on))
    Q.QVBoxLayout(proxy).addWidget(button("Forget"))

    table = Q.QTableWidget(2, 8)
    table.setHorizontalHeaderLabels("Aa Bb Cc Dd Ee Ff Gg Hh".split())
    for row, column, text in [(0, 0, "wide"), (0, 1, "ghost"), (1, 0, "under"), (1, 7, "last")]:
        table.setItem(row, column, Q.QTableWidgetItem(text))
    table.setSpan(0, 0, 1, 2)
    table.setCellWidget(1, 0, button("Erase"))
    table.horizontalHeader().sectionClicked.connect(lambda at: say("sorted by", table.horizontalHeaderItem(at).text()))

    tree = Q.QTreeWidget(headerHidden=True)
    for name, state in [("core", QtCore.Qt.Unchecked), ("extra", QtCore.Qt.PartiallyChecked)]:
        Q.QTreeWidgetItem(tree, [name]).setCheckState(0, state)
    tree.itemChanged.connect(lambda item, _: say(item.text(0), "is", int(item.checkState(0))))

    sizes = Q.QComboBox()
    sizes.addItems(["S", "L", "XL", "L"])
    form = Q.QFormLayout(window)
    for widget in (proxy, table, tree, Q.QLabel("Failed", accessibleName="Saved")):
        form.addRow(widget)
    form.addRow("Size", sizes)
    window.resize(400, 600)
    window.show()
    app.exec()


def gtk(version):
    import gi

    gi.require_version("Gtk", version + ".0")
    from gi.repository import GLib, Gtk

    def holding(parent, *children):
        for child in children:
            (parent.add if version == "3" else parent.append if isinstance(parent, Gtk.Box) else parent.set_child)(child)
        return parent

    def button(text):
        made = Gtk.Button(label=text)
        made.connect("clicked", lambda _: say("pressed", text))
        return made

    copies = Gtk.SpinButton.new_with_range(0, 9, 1)
    copies.set_value(5)
    tabs = Gtk.Notebook()
    for name in "AB":
        title = holding(Gtk.Box(), Gtk.Label(label=name, visible=True), *([button("x")] if version == "4" else []))
        tabs.append_page(Gtk.Label(label="Page " + name), title)
    shielded = holding(Gtk.Overlay(), button("Base"))
    shielded.add_overlay(Gtk.DrawingArea())
    rows = [holding(Gtk.Box(), Gtk.Label(label="Copies"), copies), holding(Gtk.Box(sensitive=False), button("Send"))]
    column = holding(Gtk.Box(orientation=Gtk.Orientation.VERTICAL, spacing=8), *rows, tabs, shielded)
    window = holding(Gtk.Window(title="Order form"), column)
    window.show_all() if version == "3" else window.present()
    GLib.MainLoop().run()


qt() if sys.argv[1] == "qt" else gtk(sys.argv[1])
