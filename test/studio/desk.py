"""What is hard to record or to pick: icons that light up, a display beside its keypad, a title that is loading."""
import os

import gi

gi.require_version("Gtk", "3.0")
from gi.repository import GLib, Gtk

window, column = Gtk.Window(title="Loading"), Gtk.Box(orientation="vertical", spacing=12, margin=16)
display = Gtk.Entry(text="7", editable=False, xalign=0.5)
long_text = Gtk.TextView(height_request=70, wrap_mode="word")
long_text.get_buffer().set_text("Dear reader\n" + "and so on " * 14)
icons, lit = Gtk.DrawingArea(width_request=360, height_request=26), [None]


def draw(_, canvas):
    for index in (0, 1):
        canvas.set_source_rgb(*((0.2, 0.5, 0.9) if lit[0] == index else (1, 1, 1)))
        canvas.rectangle(index * 26, 0, 26, 26)
        canvas.fill()
        canvas.set_source_rgb(0, 0, 0)
        canvas.rectangle(7, 7, 12, 12) if index == 0 else canvas.arc(39, 13, 7, 0, 4.5)
        canvas.stroke()


def hover(_, event):
    lit[0] = event.x // 26 if event.type.value_nick == "motion-notify" else None
    icons.queue_draw()


pressed = Gtk.Label(label="Icons")
icons.add_events(0x2104)
icons.connect("draw", draw)
icons.connect("motion-notify-event", hover)
icons.connect("leave-notify-event", hover)
icons.connect("button-press-event", lambda _, e: pressed.set_text(f"{pressed.get_text()} {['box', 'ring'][int(e.x // 26)]}"))
keys = Gtk.Box(spacing=30)
for key in (Gtk.Button(label="Refund", sensitive=False), Gtk.Button(label="7")):
    keys.add(key)
for part in (display, keys, icons, pressed, long_text):
    column.add(part)
window.add(column)
window.show_all()
GLib.timeout_add(1500, window.set_title, f"Till ({os.environ['HOME']}) - Desk")
Gtk.main()
