"""Builds the hunt's forms in Qt 6, or else in Qt 5: qt.py PORT"""
import importlib
import importlib.util
import sys

from protocol import Form

BINDING = "PyQt6" if importlib.util.find_spec("PyQt6") else "PyQt5"
Core, Q = (importlib.import_module(f"{BINDING}.{part}") for part in ("QtCore", "QtWidgets"))
Qt = Core.Qt
TICKS = {"false": Qt.CheckState.Unchecked, "mixed": Qt.CheckState.PartiallyChecked, "true": Qt.CheckState.Checked}


class Mailbox(Core.QObject):
    posted = Core.pyqtSignal(object)


class Button(Q.QPushButton):
    on_enter = None

    def enterEvent(self, event):
        if self.on_enter:
            self.on_enter()


class Row:
    def __init__(self, table):
        self.table, self.index, self.cells = table, table.rowCount() - 1, []

    def addItem(self, item):
        self.table.setItem(self.index, len(self.cells), item)
        self.cells.append(item)


class QtForm(Form):
    window = None

    def later(self, ms, work):
        Core.QTimer.singleShot(ms, Qt.TimerType.PreciseTimer, work)

    def from_thread(self, work):
        mailbox.posted.emit(work)

    def after_input(self, work):
        self.later(0, lambda: (app.sync(), work()))

    def open(self, title, is_rtl, width, height):
        if self.window:
            self.window.deleteLater()
        app.setLayoutDirection(Qt.LayoutDirection.RightToLeft if is_rtl else Qt.LayoutDirection.LeftToRight)
        window = self.window = Q.QMainWindow(windowTitle=title)
        window.resize(width, height)
        window.area = Q.QWidget()
        window.setCentralWidget(window.area)
        return window

    def build(self, id, parent, type, x, y, width, height, text):
        got = lambda *_: self.got(id)
        got_item = lambda item: self.got(item.data(Qt.ItemDataRole.UserRole))
        caption = text.replace("&", "&&")
        if type == "menu":
            return (parent.menuBar() if parent is self.window else parent).addMenu(caption)
        if type == "entry":
            return parent.addAction(caption, got)
        if type == "row":
            parent.insertRow(parent.rowCount())
            return Row(parent)
        if type in ("cell", "listitem"):
            item = (Q.QTableWidgetItem if type == "cell" else Q.QListWidgetItem)(text)
            item.setData(Qt.ItemDataRole.UserRole, id)
            parent.addItem(item)
            if height:
                item.setSizeHint(Core.QSize(0, height))
                item.area = Q.QWidget()
                parent.setItemWidget(item, item.area)
            return item
        if type == "dialog":
            dialog = Q.QDialog(self.window, windowTitle=text, modal=True)
            dialog.resize(width, height)
            return dialog

        if type == "label":
            widget = Q.QLabel(text, wordWrap=True)
        elif type == "button":
            widget = Button(caption, clicked=got)
        elif type == "checkbox":
            widget = Q.QCheckBox(caption, clicked=got)
        elif type == "textbox":
            widget = Q.QLineEdit(textChanged=got)
        elif type == "spinbutton":
            widget = Q.QSpinBox(maximum=100, valueChanged=got)
        elif type == "combobox":
            widget = Q.QComboBox(currentIndexChanged=got)
        elif type == "cover":
            widget = Q.QFrame(autoFillBackground=True, frameShape=Q.QFrame.Shape.Box)
            widget.mousePressEvent = got
        elif type == "scroller":
            widget = Q.QScrollArea(horizontalScrollBarPolicy=Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
            widget.area = Q.QWidget()
            widget.setWidget(widget.area)
        elif type == "group":
            widget = Q.QGroupBox(caption)
        elif type == "list":
            widget = Q.QListWidget(itemClicked=got_item)
            widget.setVerticalScrollMode(Q.QAbstractItemView.ScrollMode.ScrollPerPixel)
        elif type == "table":
            widget = Q.QTableWidget(0, len(text.split()), itemClicked=got_item)
            widget.setHorizontalHeaderLabels(text.split())
            widget.setVerticalScrollMode(Q.QAbstractItemView.ScrollMode.ScrollPerPixel)
            widget.verticalHeader().hide()
            widget.horizontalHeader().setStretchLastSection(True)
            widget.horizontalHeader().sectionPressed.connect(got)
        area = getattr(parent, "area", parent)
        widget.setParent(area)
        widget.setGeometry(x, y, width, height)
        widget.show()
        if isinstance(parent, Q.QScrollArea):
            area.resize(parent.width() - 20, y + height)
        return widget

    def change(self, widget, type, name, value, *more):
        if name == "shown" and type == "listitem":
            widget.setHidden(value != "true")
        elif name == "shown":
            widget.setVisible(value == "true")
        elif name == "enabled":
            widget.setEnabled(value == "true")
        elif name == "transparent":
            widget.setGraphicsEffect(Q.QGraphicsOpacityEffect(widget, opacity=0))
        elif name == "reveals":
            widget.on_enter = lambda: self.reveal(value)
        elif name == "labels":
            widget.setBuddy(self.widgets[value])
        elif name == "alias":
            widget.setAccessibleName(value)
        elif name == "suggestions":
            widget.setCompleter(Q.QCompleter([value, *more], widget))
        elif name == "limit":
            widget.setMaxLength(int(value))
        elif name == "frame":
            widget.setStyleSheet(f"{widget.metaObject().className()} {{ border: {value}px solid gray }}")
        elif name == "wide" and type == "table":
            widget.horizontalHeader().setMinimumSectionSize(int(value))
        elif name == "wide" and type == "list":
            for row in range(widget.count()):
                widget.item(row).setSizeHint(Core.QSize(int(value), 20))
        elif name == "wide":
            widget.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAsNeeded)
            widget.area.resize(int(value), widget.area.height())
        elif name == "scrolled":
            widget.verticalScrollBar().setValue(int(value))
        elif name == "place":
            widget.move(int(value), int(more[0]))
        elif name == "options":
            widget.addItems([value, *more])
        elif type == "checkbox":
            widget.setCheckState(TICKS[value])
        elif type == "combobox":
            widget.setCurrentText(value)
        elif type == "spinbutton":
            widget.setValue(int(value))
        else:
            widget.setText(value)

    def describe(self, widget, type):
        value = ""
        if type == "checkbox":
            value = next(name for name, tick in TICKS.items() if tick == widget.checkState())
        elif type == "combobox":
            value = widget.currentText()
        elif type == "spinbutton":
            widget.interpretText()
            value = widget.value()
        elif type in ("textbox", "label"):
            value = widget.text()
        if type == "listitem" and widget.isHidden():
            return False, 0, 0, 0, 0, ""
        if type in ("row", "cell", "listitem"):
            item = widget.cells[0] if type == "row" else widget
            view = item.listWidget() if type == "listitem" else item.tableWidget()
            widget, box = view.viewport(), view.visualItemRect(item)
        else:
            widget = widget.viewport() if type in ("scroller", "table", "list") else widget
            box = widget.rect()
        corner = widget.mapTo(widget.window(), box.topLeft())
        return widget.isVisible() and not widget.graphicsEffect(), corner.x(), corner.y(), box.width(), box.height(), value


app = Q.QApplication(["hunt"], quitOnLastWindowClosed=False)
mailbox = Mailbox()
mailbox.posted.connect(lambda work: work(), Qt.ConnectionType.QueuedConnection)
form = QtForm(int(sys.argv[1]))
notifier = Core.QSocketNotifier(form.socket.fileno(), Core.QSocketNotifier.Type.Read, activated=lambda *_: form.read())
app.exec()
