"""Shows a window that is 200 of the toolkit's units wide, and whose title says whether its colours are dark."""

import sys

if sys.argv[1] == "qt":
    from PyQt5.QtWidgets import QApplication, QWidget

    app = QApplication([])
    window = QWidget(windowTitle="qt " + ("dark" if app.palette().window().color().lightness() < 128 else "light"))
    window.setFixedSize(200, 100)
    window.show()
    app.exec()
else:
    import gi

    gi.require_version("Gtk", "3.0")
    from gi.repository import Gtk

    window = Gtk.Window(default_width=200, default_height=100)
    _, color = window.get_style_context().lookup_color("theme_bg_color")
    window.set_title("gtk " + ("dark" if color.green < 0.5 else "light"))
    window.show()
    Gtk.main()
