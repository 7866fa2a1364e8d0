"""Widgets that their trees describe badly: widgets.py qt|gtk|astray"""
import sys


def say(*words):
    print(*words, flush=True)


def qt():
    from PyQt5 import QtCore, QtWidgets as Q

    app = Q.QApplication(["widgets"])
    window = Q.QWidget(windowTitle="Order form")
    form, tree, date = Q.QFormLayout(window), Q.QTreeWidget(headerHidden=True), Q.QDateEdit(displayFormat="MM/dd/yyyy")
    extras = Q.QTreeWidgetItem(tree, ["Extras"])
    for name in ["Samples", "Manuals"]:
        Q.QTreeWidgetItem(extras, [name]).setCheckState(0, QtCore.Qt.Unchecked)
    tree.expandAll()
    tree.itemChanged.connect(lambda item: say("ticked", item.text(0)))
    form.addRow(tree)
    form.addRow("Arrival", date)
    form.addRow(Q.QPushButton("Book", clicked=lambda: say("booked", date.date().toString("yyyy-MM-dd"))))
    mirrored = Q.QWidget(layoutDirection=QtCore.Qt.RightToLeft)
    line = Q.QHBoxLayout(mirrored)
    for name in ["First", "Last"]:
        line.addWidget(Q.QLabel(name))
        line.addWidget(Q.QLineEdit(textChanged=lambda text, name=name: say(name, "is", text)))
    form.addRow(mirrored)
    tabs = Q.QTabWidget(tabsClosable=True, currentChanged=lambda at: say("opened tab", at))
    for name in ["General", "A"]:
        tabs.addTab(Q.QWidget(), name)
    form.addRow(tabs)
    window.show()
    app.exec()


def gtk():
    import gi

    gi.require_version("Gtk", "3.0")
    from gi.repository import Gtk

    store = Gtk.ListStore(bool, str)
    for name in ["Samples", "Manuals"]:
        store.append([False, name])

    def toggle(_, row):
        store[row][0] = not store[row][0]
        say("ticked", store[row][1])

    tick, view = Gtk.CellRendererToggle(), Gtk.TreeView(model=store)
    tick.connect("toggled", toggle)
    view.append_column(Gtk.TreeViewColumn("Wanted", tick, active=0))
    view.append_column(Gtk.TreeViewColumn("Part", Gtk.CellRendererText(), text=1))
    menu, entry, bar = Gtk.Menu(), Gtk.MenuItem(label="Force Off", visible=True), Gtk.Toolbar()
    entry.connect("activate", lambda _: say("chose off"))
    menu.append(entry)
    bar.add(Gtk.MenuToolButton(label="Stop", menu=menu))
    box = Gtk.Box(orientation=Gtk.Orientation.VERTICAL, spacing=6)
    for child in [bar, view, Gtk.Button(label="Ghost", opacity=0), Gtk.Button(label="Book", sensitive=False)]:
        box.add(child)
    Gtk.Window(title="Order form", default_width=300, child=box).show_all()
    Gtk.main()


def astray():
    """X makes the window larger without telling Qt, whose tree then describes another window than the screen has."""
    import ctypes
    from PyQt5 import QtCore, QtWidgets as Q

    class Deaf(QtCore.QAbstractNativeEventFilter):
        def nativeEventFilter(self, _, event):
            return ctypes.c_uint8.from_address(int(event)).value & 0x7F == CONFIGURE_NOTIFY, 0

    CONFIGURE_NOTIFY = 22
    app, deaf = Q.QApplication(["astray"]), Deaf()
    button = Q.QPushButton("Book", windowTitle="Order form", minimumWidth=200, clicked=lambda: say("booked"))
    button.show()
    app.installNativeEventFilter(deaf)
    app.exec()


globals()[sys.argv[1]]()
