import gi
gi.require_version("Gtk", "3.0")
from gi.repository import Gtk

marks = [4, 5]

def average():
    return sum(marks) / len(marks)

window, row, answer = Gtk.Window(title="Marks"), Gtk.Box(spacing=8), Gtk.Label()
for name, act in {"Average": lambda: answer.set_text(str(average())), "Clear": marks.clear}.items():
    button = Gtk.Button(label=name)
    button.connect("clicked", lambda _, act=act: act())
    row.add(button)
row.add(answer)
window.add(row)
window.show_all()
Gtk.main()
