"""The lists in Qt."""
from PyQt5 import QtCore, QtWidgets as W

app = W.QApplication(["lists"])


def say(*words):
    print(*words, flush=True)


def holding(parent, layout, *children):
    parent.setLayout(layout)
    for child in children:
        layout.addWidget(child)
    return parent


def column(*children):
    return holding(W.QWidget(), W.QVBoxLayout(), *children)


def line(*children, parent=None):
    return holding(parent or W.QWidget(), W.QHBoxLayout(), *children)


def button(label, words, **more):
    return W.QPushButton(label, clicked=lambda: say(words), **more)


groups = [
    line(W.QLabel("Street"), W.QLineEdit(), button("Clear", f"cleared {name}", toolTip=f"Empties {name}"), parent=W.QGroupBox(name))
    for name in ["Billing", "Shipping"]
]
history = W.QListWidget()
history.addItems(["Opened", "Edited", "Filtered out", "Saved"])
history.item(2).setHidden(True)
tabs = W.QTabWidget()
for name in ["General", "Display", "Storage"]:
    tabs.addTab(button(f"Reset {name}", "reset"), name)
invoices = W.QTableWidget(120, 2)
invoices.setHorizontalHeaderLabels(["Name", "Amount"])
for row in range(120):
    invoices.setItem(row, 0, W.QTableWidgetItem(f"Invoice {row + 1}"))
    invoices.setItem(row, 1, W.QTableWidgetItem(f"{row + 1}.00"))
invoices.cellClicked.connect(lambda row, _: say("chose Invoice", row + 1))
hidden = button("Option 0", "took option 0")
spin = lambda: W.QSpinBox(valueChanged=lambda: say("turned a spin button"))
options = W.QScrollArea()
options.setWidget(column(*[line(button(f"Option {n}", f"took option {n}"), spin()) for n in range(1, 21)], hidden))
hidden.hide()
volume = line(W.QLabel("Volume"), W.QSlider(QtCore.Qt.Horizontal, maximum=100))
window = line(column(invoices, options), column(*groups, volume, W.QLabel("History"), history, tabs))
window.setWindowTitle("Order form")
window.resize(700, 560)
window.show()
app.exec()
