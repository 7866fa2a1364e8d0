import sys
import traceback

from PyQt5 import QtWidgets as Q
from PyQt5.QtCore import Qt

from behaviour import PLAN, Behaviour


class Program(Behaviour):
    def __init__(self):
        super().__init__()
        self.window = Q.QMainWindow(windowTitle=PLAN['title'])
        self.fill(self.window.menuBar(), PLAN['menus'])
        buttons = Q.QHBoxLayout()
        for name in PLAN['buttons']:
            buttons.addWidget(self.button(name))
        rows = Q.QListWidget(contextMenuPolicy=Qt.CustomContextMenu)
        rows.addItems(PLAN['rows'])
        menu = self.fill(Q.QMenu(rows), PLAN['rowMenu'])
        rows.customContextMenuRequested.connect(lambda point: menu.popup(rows.mapToGlobal(point)))
        self.window.setCentralWidget(Q.QWidget())
        box = Q.QVBoxLayout(self.window.centralWidget())
        box.addLayout(buttons)
        box.addWidget(rows)
        self.window.resize(560, 320)
        self.window.show()

    def fill(self, menu, entries):
        for entry in entries:
            if 'entries' in entry:
                self.fill(menu.addMenu(entry['name']), entry['entries'])
            else:
                menu.addAction(entry['name']).triggered.connect(lambda _, entry=entry: self.choose(entry))
        return menu

    def button(self, name):
        return Q.QPushButton(name, autoDefault=False, clicked=lambda: self.command(name))

    def open_dialog(self, plan):
        dialog = Q.QDialog(self.window, windowTitle=plan['title'], modal=True)
        dialog.setAttribute(Qt.WA_DeleteOnClose)
        tabs, readers = Q.QTabWidget(), {}
        for tab in plan['tabs']:
            page = Q.QWidget()
            form = Q.QFormLayout(page)
            for widget in tab['widgets']:
                name, kind = widget['name'], widget['type']
                if kind == 'button':
                    part = self.button(name)
                elif kind == 'tick':
                    part = Q.QCheckBox(name, checked=self.value_of(widget))
                    part.setSizePolicy(Q.QSizePolicy.Fixed, Q.QSizePolicy.Fixed)
                    readers[name] = part.isChecked
                elif kind == 'field':
                    part = Q.QLineEdit(self.value_of(widget))
                    readers[name] = part.text
                else:
                    part = Q.QComboBox()
                    part.addItems(widget['options'])
                    part.setCurrentText(self.value_of(widget))
                    readers[name] = part.currentText
                form.addRow(f'{name}:' if kind in ('field', 'list') else '', part)
            tabs.addTab(page, tab['name'])
        answers = Q.QDialogButtonBox(Q.QDialogButtonBox.Ok | Q.QDialogButtonBox.Cancel)
        answers.accepted.connect(dialog.accept)
        answers.rejected.connect(dialog.reject)
        dialog.accepted.connect(lambda: self.accept(plan['title'], {name: read() for name, read in readers.items()}))
        box = Q.QVBoxLayout(dialog)
        box.addWidget(tabs)
        box.addWidget(answers)
        dialog.show()

    def status(self, text):
        self.window.statusBar().showMessage(text)

    def tell(self, text):
        Q.QMessageBox.information(self.window, 'Notice', text)

    def choose_file(self):
        Q.QFileDialog.getOpenFileName(self.window, 'Open a file')

    def quit(self):
        application.quit()


# By itself, PyQt aborts.
sys.excepthook = traceback.print_exception
application = Q.QApplication(sys.argv)
program = Program()
application.exec()
