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
        caption = text.replace("&", "&&")
        if type == "menu":
            return (parent.menuBar() if parent is self.window else parent).addMenu(caption)
        if type == "entry":
            return parent.addAction(caption, got)
        if type == "row":
            item = Q.QTableWidgetItem(text)
            item.setData(Qt.ItemDataRole.UserRole, id)
            parent.insertRow(parent.rowCount())
            parent.setItem(parent.rowCount() - 1, 0, item)
            return item
        if type == "dialog":
            dialog = Q.QDialog(self.window, windowTitle=text, modal=True)
            dialog.resize(width, height)
            return dialog

        if type == "label":
            widget = Q.QLabel(text, wordWrap=True)
        elif type == "button":
            widget = Q.QPushButton(caption, clicked=got)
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
        elif type == "table":
            widget = Q.QTableWidget(0, 1, itemClicked=lambda item: self.got(item.data(Qt.ItemDataRole.UserRole)))
            widget.setHorizontalHeaderLabels([text])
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
        if name == "shown":
            widget.setVisible(value == "true")
        elif name == "enabled":
            widget.setEnabled(value == "true")
        elif name == "labels":
            widget.setBuddy(self.widgets[value])
        elif name == "alias":
            widget.setAccessibleName(value)
        elif name == "suggestions":
            widget.setCompleter(Q.QCompleter([value, *more], widget))
        elif name == "limit":
            widget.setMaxLength(int(value))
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
        if type == "row":
            widget, box = widget.tableWidget().viewport(), widget.tableWidget().visualItemRect(widget)
        else:
            widget = widget.viewport() if type in ("scroller", "table") else widget
            box = widget.rect()
        corner = widget.mapTo(widget.window(), box.topLeft())
        return widget.isVisible(), corner.x(), corner.y(), box.width(), box.height(), value


app = Q.QApplication(["hunt"], quitOnLastWindowClosed=False)
mailbox = Mailbox()
mailbox.posted.connect(lambda work: work(), Qt.ConnectionType.QueuedConnection)
form = QtForm(int(sys.argv[1]))
notifier = Core.QSocketNotifier(form.socket.fileno(), Core.QSocketNotifier.Type.Read, activated=lambda *_: form.read())
app.exec()
