"""Answers a key after 300 ms of frames in which nothing changes, as the end of an animation does."""
import time

import gi

gi.require_version("Gtk", "4.0")
from gi.repository import Gtk


def show(app):
    area = Gtk.DrawingArea()
    area.set_draw_func(lambda *_: None)
    window = Gtk.ApplicationWindow(application=app, title="Order form", child=area)

    def tick(_window, _clock, since):
        area.queue_draw()
        if time.monotonic() - since < 0.3:
            return True
        window.set_title("Failed")
        return False

    keys = Gtk.EventControllerKey()
    keys.connect("key-released", lambda *_: window.add_tick_callback(tick, time.monotonic()))
    window.add_controller(keys)
    window.present()


app = Gtk.Application()
app.connect("activate", show)
app.run()
