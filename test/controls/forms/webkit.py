"""Shows form.html in a GTK window. With an argument, there are further pages behind tabs."""
import sys
from pathlib import Path

import gi

gi.require_versions({"Gtk": "3.0", "WebKit2": "4.1"})
from gi.repository import Gtk, WebKit2

content = WebKit2.UserContentManager()
content.register_script_message_handler("log")
content.connect("script-message-received::log", lambda _, said: print(said.get_js_value().to_string(), flush=True))
view = WebKit2.WebView(user_content_manager=content)
page = Path(__file__).with_name("form.html").read_text()
view.load_html(page + "<script>console.log = (line) => webkit.messageHandlers.log.postMessage(line)</script>")
child = view
if sys.argv[1:]:
    child, overlay, other, hidden = Gtk.Notebook(), Gtk.Overlay(), WebKit2.WebView(), WebKit2.WebView()
    other.load_html("<button>Other</button>")
    hidden.load_html("<button>Hidden</button>")
    overlay.add(hidden)
    overlay.add_overlay(Gtk.TextView())
    for title, widget in [("First", view), ("Second", other), ("Covered", overlay)]:
        child.append_page(widget, Gtk.Label(label=title))
Gtk.Window(title="Order form", default_width=600, default_height=600, child=child).show_all()
Gtk.main()
