"""Answers a key after a few frames in which nothing changes, as the end of an animation does."""
import gi

gi.require_version("Gtk", "4.0")
from gi.repository import Gtk


def show(app):
    window, frames = Gtk.ApplicationWindow(application=app, title="Order form"), iter(range(8))

    def tick(*_):
        if next(frames, None) is not None:
            return True
        window.set_title("Failed")
        return False

    keys = Gtk.EventControllerKey()
    keys.connect("key-released", lambda *_: window.add_tick_callback(tick))
    window.add_controller(keys)
    window.present()


app = Gtk.Application()
app.connect("activate", show)
app.run()
