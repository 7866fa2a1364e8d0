"""The form in Qt 5, or in Qt 6 where there is only that."""
try:
    from PyQt5 import QtWidgets as Q
except ImportError:
    from PyQt6 import QtWidgets as Q

app = Q.QApplication(["form"])
window = Q.QMainWindow(windowTitle="Order form")
file = window.menuBar().addMenu("&File")
file.addAction("&New", lambda: print("chose new", flush=True))
export = file.addMenu("&Export")
export.addAction("As &PDF…", lambda: print("chose pdf", flush=True))
export.addAction("File", lambda: print("chose file", flush=True))

name, password = Q.QLineEdit("Nobody"), Q.QLineEdit("hunter2", echoMode=Q.QLineEdit.EchoMode.Password)
country, quantity = Q.QComboBox(), Q.QSpinBox(minimum=1)
country.addItems(f"Land {number}" for number in range(1, 81))
group = Q.QGroupBox("Customer")
grid = Q.QGridLayout(group)
rows = [("Full name:", name), ("Password:", password), ("Country:", country), ("Quantity:", quantity)]
for row, (label, field) in enumerate(rows + [("Phone:", Q.QLineEdit()), ("Phone:", Q.QLineEdit())]):
    grid.addWidget(Q.QLabel(label), row, 0)
    grid.addWidget(field, row, 1)

gift, order = Q.QCheckBox("&Gift wrap"), Q.QPushButton("Order")
fields = lambda: [name.text(), password.text(), country.currentText(), quantity.text(), gift.isChecked()]
order.clicked.connect(lambda: print("ordered", "|".join(map(str, fields())).lower(), flush=True))
ask = Q.QPushButton("Ask")
ask.clicked.connect(lambda: (question.move(0, 0), question.exec()))
question = Q.QDialog(window, windowTitle="Question")
tabs = Q.QTabWidget()
tabs.addTab(Q.QLabel("Nothing yet"), "Notes")
tabs.addTab(Q.QPushButton("Forget"), "History")

pane = Q.QScrollArea(maximumHeight=70, widgetResizable=True)
pane.setWidget(Q.QWidget())
column = Q.QVBoxLayout(pane.widget())
for label in ["Near", "Second", "Third", "Fourth", "Far"]:
    column.addWidget(Q.QPushButton(label))

window.setCentralWidget(Q.QWidget())
box = Q.QVBoxLayout(window.centralWidget())
box.addWidget(pane)
box.addWidget(group)
for child in [gift, order, Q.QPushButton("Refund", enabled=False), ask, tabs]:
    box.addWidget(child)
window.show()
app.exec()
