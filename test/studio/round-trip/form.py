"""One form in GTK 3 or Qt 5. It prints where its parts are, and what it holds each time that it is sent."""
import json
import sys

COUNTRIES = ["Chile", "Ghana", "Norway", "Peru"]
NOTES = "alpha beta gamma delta"


def report(kind, value):
    print(kind, json.dumps(value), flush=True)


def gtk():
    import gi

    gi.require_version("Gtk", "3.0")
    from gi.repository import GLib, Gtk

    window, grid = Gtk.Window(title="Members"), Gtk.Grid(row_spacing=8, column_spacing=12, margin=16)
    parts = {
        "name": Gtk.Entry(width_chars=32),
        "city": Gtk.Entry(text="Leeds"),
        "code": Gtk.Entry(visibility=False, secondary_icon_name="edit-find"),
        "terms": Gtk.CheckButton(label="Accept terms"),
        "country": Gtk.ComboBoxText(),
        "seats": Gtk.SpinButton.new_with_range(0, 99, 1),
        "volume": Gtk.Scale.new_with_range(Gtk.Orientation.HORIZONTAL, 0, 10, 1),
        "notes": Gtk.TextView(height_request=80, accepts_tab=False),
        "send": Gtk.Button(label="Send"),
    }
    for country in COUNTRIES:
        parts["country"].append_text(country)
    parts["country"].set_active(0)
    parts["volume"].set_draw_value(False)
    parts["code"].connect("icon-press", lambda entry, *_: entry.set_visibility(not entry.get_visibility()))
    notes = parts["notes"].get_buffer()
    notes.set_text(NOTES)
    for row, (key, part) in enumerate(parts.items()):
        if key not in ("terms", "send"):
            grid.attach(Gtk.Label(label="Door code" if key == "code" else key.title(), xalign=0), 0, row, 1, 1)
        grid.attach(part, 1, row, 1, 1)

    def send(_):
        state = {key: parts[key].get_text() for key in ("name", "city", "code", "seats")}
        state.update(terms=parts["terms"].get_active(), country=parts["country"].get_active_text())
        state.update(volume=round(parts["volume"].get_value()), notes=notes.props.text)
        report("sent", {**state, "shown": parts["code"].get_visibility()})

    def places():
        origin = window.get_window().get_origin()
        boxes = {key: (part.translate_coordinates(window, 0, 0), part.get_allocation()) for key, part in parts.items()}
        report("places", {key: [origin.x + x, origin.y + y, a.width, a.height] for key, ((x, y), a) in boxes.items()})

    parts["send"].connect("clicked", send)
    window.add(grid)
    window.show_all()
    window.connect("focus-in-event", lambda *_: GLib.idle_add(places) and None)
    Gtk.main()


def qt():
    from PyQt5 import QtCore, QtWidgets as W

    app, window = W.QApplication([]), W.QWidget(windowTitle="Members", minimumWidth=380)
    parts = {
        "name": W.QLineEdit(),
        "city": W.QLineEdit("Leeds"),
        "code": W.QLineEdit(echoMode=W.QLineEdit.Password),
        "terms": W.QCheckBox("Accept terms"),
        "country": W.QComboBox(),
        "seats": W.QSpinBox(),
        "volume": W.QSlider(QtCore.Qt.Horizontal, maximum=10, pageStep=2),
        "notes": W.QPlainTextEdit(NOTES, tabChangesFocus=True, maximumHeight=80),
        "send": W.QPushButton("Send"),
    }
    parts["country"].addItems(COUNTRIES)
    code = parts["code"]
    eye = code.addAction(app.style().standardIcon(W.QStyle.SP_FileDialogContentsView), code.TrailingPosition)
    eye.triggered.connect(lambda: code.setEchoMode(code.Normal if code.echoMode() else code.Password))
    form = W.QFormLayout(window)
    for key, part in parts.items():
        form.addRow("" if key in ("terms", "send") else "Door code" if key == "code" else key.title(), part)

    def send():
        state = {key: parts[key].text() for key in ("name", "city", "code", "seats")}
        state.update(terms=parts["terms"].isChecked(), country=parts["country"].currentText())
        state.update(volume=parts["volume"].value(), notes=parts["notes"].toPlainText())
        report("sent", {**state, "shown": not code.echoMode()})

    def places():
        corners = {key: part.mapToGlobal(QtCore.QPoint()) for key, part in parts.items()}
        report("places", {key: [at.x(), at.y(), parts[key].width(), parts[key].height()] for key, at in corners.items()})

    parts["send"].clicked.connect(send)
    app.focusWindowChanged.connect(lambda _: QtCore.QTimer.singleShot(0, places))
    window.show()
    app.exec()


{"gtk": gtk, "qt": qt}[sys.argv[1]]()
