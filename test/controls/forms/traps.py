"""Widgets whose tree says too little or the wrong thing: traps.py qt, traps.py qt-bars, traps.py qt-windows, traps.py 3 or traps.py 4"""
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
    for row, column, text in [(0, 0, "wide"), (0, 1, "ghost"), (1, 0, "under"), (1, 7, "last"), (1, 4, "fourth"), (1, 3, "third")]:
        table.setItem(row, column, Q.QTableWidgetItem(text))
    table.setSpan(0, 0, 1, 2)
    table.setCellWidget(1, 0, button("Erase"))
    table.setCellWidget(1, 1, Q.QRadioButton())
    icon = window.style().standardIcon(Q.QStyle.SP_TrashIcon)
    table.setCellWidget(0, 2, Q.QToolButton(icon=icon, accessibleName="Remove"))
    table.verticalHeader().sectionClicked.connect(lambda _: say("pressed a header"))
    table.horizontalHeader().sectionClicked.connect(lambda at: say("sorted by", table.horizontalHeaderItem(at).text()))

    tree = Q.QTreeWidget(headerHidden=True)
    for name, state in [("core", QtCore.Qt.Unchecked), ("extra", QtCore.Qt.PartiallyChecked)]:
        Q.QTreeWidgetItem(tree, [name]).setCheckState(0, state)
    Q.QTreeWidgetItem(tree.topLevelItem(0), ["child"])
    tree.expandAll()
    tree.itemChanged.connect(lambda item, _: say(item.text(0), "is", int(item.checkState(0))))

    files, row = Q.QListWidget(maximumHeight=50), Q.QWidget()
    files.addItem("report")
    files.item(0).setSizeHint(QtCore.QSize(100, 36))
    Q.QHBoxLayout(row).addWidget(Q.QToolButton(icon=icon, clicked=lambda: say("pressed trash")))
    row.layout().setContentsMargins(0, 0, 0, 0)
    files.setItemWidget(files.item(0), row)

    export = Q.QToolButton(text="Export", popupMode=Q.QToolButton.MenuButtonPopup, clicked=lambda: say("pressed Export"))
    export.setMenu(Q.QMenu(export))
    export.menu().addAction("As PDF", lambda: say("exported"))

    sizes = Q.QComboBox()
    sizes.addItems(["S", "L", "XL", "L"])
    form = Q.QFormLayout(window)
    for widget in (proxy, table, tree, files, Q.QLabel("Failed", accessibleName="Saved")):
        form.addRow(widget)
    form.addRow("Size", sizes)
    form.addRow(Q.QLabel('<a href="#">Download</a> it now'), export)
    window.resize(400, 600)
    window.show()
    app.exec()


def qt_bars():
    from PyQt5 import QtWidgets as Q

    app, window = Q.QApplication(["traps"]), Q.QWidget(windowTitle="Order form")
    icon = window.style().standardIcon(Q.QStyle.SP_TrashIcon)
    files, row, bar = Q.QListWidget(), Q.QWidget(), Q.QFrame(visible=False, styleSheet="background: #f4dcdc")
    for name in ("report", "minutes of the meeting"):
        Q.QListWidgetItem(icon, name, files)
    Q.QHBoxLayout(row).addStretch()
    row.layout().addWidget(Q.QToolButton(icon=icon, accessibleName="Remove", autoRaise=True))
    row.layout().setContentsMargins(0, 0, 0, 0)
    Q.QHBoxLayout(bar).addWidget(Q.QLabel("Disk full"))
    more = Q.QPushButton("More", clicked=lambda: (files.setItemWidget(files.item(0), row), bar.show()))
    column = Q.QVBoxLayout(window)
    for widget in (bar, Q.QLabel("Files"), files, more):
        column.addWidget(widget)
    window.resize(400, 300)
    window.show()
    app.exec()


def qt_windows():
    from PyQt5 import QtCore, QtWidgets as Q

    app, window = Q.QApplication(["traps"]), Q.QMainWindow(windowTitle="Order form")
    window.setCentralWidget(tabs := Q.QTabWidget())
    for name in ("First", "Off", "Last"):
        tabs.addTab(Q.QWidget(), name)
    tabs.setTabEnabled(1, False)
    docks = [Q.QDockWidget(name) for name in ("Behind", "In front")]
    for dock in docks:
        dock.setWidget(Q.QPushButton(dock.windowTitle()))
        window.addDockWidget(QtCore.Qt.RightDockWidgetArea, dock)
    window.tabifyDockWidget(*docks)
    table = Q.QTableWidget(40, 1, windowTitle="Table")
    table.show()
    window.resize(500, 300)
    window.show()
    app.exec()


def gtk(version):
    import gi

    gi.require_version("Gtk", version + ".0")
    from gi.repository import Gio, GLib, Gtk

    def holding(parent, *children):
        for child in children:
            (parent.add if version == "3" else parent.append if isinstance(parent, (Gtk.Box, Gtk.ListBox)) else parent.set_child)(child)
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

    vertical = lambda *children: holding(Gtk.Box(orientation=Gtk.Orientation.VERTICAL, spacing=8), *children)
    inner = holding(Gtk.ListBox(), Gtk.Label(label="one"), Gtk.Label(label="two"))
    inner.connect("row-activated", lambda *_: say("pressed an inner row"))
    nested = holding(Gtk.ListBox(), vertical(Gtk.Label(label="outer"), inner))

    store = Gtk.ListStore(bool, str)
    store.append([True, "ticked"])
    view = Gtk.TreeView(model=store)
    view.append_column(Gtk.TreeViewColumn("On", Gtk.CellRendererToggle(), active=0))
    view.append_column(Gtk.TreeViewColumn("Name", Gtk.CellRendererText(), text=1))

    menu, submenu, actions = Gio.Menu(), Gio.Menu(), Gio.SimpleActionGroup()
    actions.add_action_entries([("export", lambda *_: say("exported"))])
    submenu.append("Export", "form.export")
    menu.append("Print", "form.print")
    menu.append_submenu("Export", submenu)
    more = Gtk.MenuButton(label="More", menu_model=menu)
    more.insert_action_group("form", actions)

    chapters = Gtk.Notebook(scrollable=True)
    for number in range(9):
        chapters.append_page(Gtk.Label(label="text"), Gtk.Label(label=f"Chapter {number}"))
    photos = Gtk.IconView(model=Gtk.ListStore(str), text_column=0)
    photos.get_model().append(["Photo"])
    rows += [holding(Gtk.Box(), Gtk.Label(label="Sync"), Gtk.Switch(active=True)), Gtk.InfoBar(revealed=False)]
    warning = Gtk.InfoBar()
    (warning.get_content_area().add if version == "3" else warning.add_child)(Gtk.Label(label="Disk full"))
    rows.append(warning)

    search = Gtk.Entry(placeholder_text="Search")
    column = vertical(search, *rows, tabs, shielded, nested, view, more, chapters, photos)
    window = holding(Gtk.Window(title="Order form"), column)
    window.show_all() if version == "3" else window.present()
    GLib.MainLoop().run()


{"qt": qt, "qt-windows": qt_windows, "qt-bars": qt_bars}.get(sys.argv[1], lambda: gtk(sys.argv[1]))()
