"""Builds the hunt's forms in GTK 3 or GTK 4: gtk.py 3 PORT"""
import sys
import warnings

import gi

gi.require_version("Gtk", sys.argv[1] + ".0")
from gi.repository import Gio, GLib, Gtk
from protocol import Form

FOUR = sys.argv[1] == "4"
START = {"halign": Gtk.Align.START, "valign": Gtk.Align.START}
warnings.simplefilter("ignore", DeprecationWarning)


def hold(parent, child):
    (parent.set_child if FOUR and not isinstance(parent, Gtk.Box) else parent.append if FOUR else parent.add)(child)
    child.set_visible(True)
    return child


def with_area(widget, holder=None):
    widget.area = hold(holder or widget, Gtk.Fixed())
    return widget


class GtkForm(Form):
    window = None

    def later(self, ms, work):
        GLib.timeout_add(ms, work)

    def from_thread(self, work):
        GLib.idle_add(work)

    def after_input(self, work):
        self.window.get_display().sync()
        GLib.idle_add(work, priority=GLib.PRIORITY_LOW)

    def open(self, title, is_rtl, width, height):
        for window in Gtk.Window.list_toplevels():
            if window.get_title():
                window.destroy()
        Gtk.Widget.set_default_direction(Gtk.TextDirection.RTL if is_rtl else Gtk.TextDirection.LTR)
        window = self.window = Gtk.Window(title=title, default_width=width, default_height=height)
        self.actions, window.menu = Gio.SimpleActionGroup(), Gio.Menu()
        window.insert_action_group("form", self.actions)
        column = hold(window, Gtk.Box(orientation=Gtk.Orientation.VERTICAL))
        hold(column, (Gtk.PopoverMenuBar if FOUR else Gtk.MenuBar).new_from_model(window.menu))
        self.overlay = hold(column, Gtk.Overlay(vexpand=True))
        return with_area(window, self.overlay)

    def build(self, id, parent, type, x, y, width, height, text):
        got = lambda *_: self.got(id)
        if type == "menu":
            menu = Gio.Menu()
            parent.menu.append_submenu(text, menu)
            menu.menu = menu
            return menu
        if type == "entry":
            action = Gio.SimpleAction(name=id)
            action.connect("activate", got)
            self.actions.add_action(action)
            parent.append(text, "form." + id)
            return action
        if type == "row":
            parent.view.get_model().append([text, id])
            return parent.view, len(parent.view.get_model()) - 1
        if type == "dialog":
            size = {"default_width": width, "default_height": height}
            return with_area(Gtk.Window(title=text, modal=True, transient_for=self.window, **size))

        widget = getattr(self, type)(text, got)
        widget.set_size_request(width, height)
        widget.set_visible(True)
        if type == "cover":
            # The box is already mirrored, so the margin must be on the left.
            widget.set_direction(Gtk.TextDirection.LTR)
            self.overlay.set_direction(Gtk.TextDirection.LTR)
            widget.set_margin_start(x)
            widget.set_margin_top(y)
            self.overlay.add_overlay(widget)
        else:
            parent.area.put(widget, x, y)
        return widget

    def label(self, text, got):
        return Gtk.Label(label=text, xalign=0, wrap=True, max_width_chars=1)

    def button(self, text, got):
        return self.connected(Gtk.Button(label=text), "clicked", got)

    def checkbox(self, text, got):
        return self.connected(Gtk.CheckButton(label=text), "toggled", lambda box: (box.set_inconsistent(False), got()))

    def textbox(self, text, got):
        return self.connected(Gtk.Entry(width_chars=3, max_width_chars=3), "changed", got)

    def spinbutton(self, text, got):
        return self.connected(Gtk.SpinButton.new_with_range(0, 100, 1), "changed", got)

    def combobox(self, text, got):
        if FOUR:
            return self.connected(Gtk.DropDown.new_from_strings([]), "notify::selected", got)
        return self.connected(Gtk.ComboBoxText(), "changed", got)

    def cover(self, text, got):
        if FOUR:
            cover = Gtk.Box(**START)
            cover.add_controller(self.connected(Gtk.GestureClick(), "pressed", got))
            cover.add_css_class("background")
        else:
            cover = self.connected(Gtk.EventBox(**START), "button-press-event", got)
            cover.get_style_context().add_class("background")
        return with_area(cover, hold(cover, Gtk.Frame(hexpand=True)))

    def scroller(self, text, got):
        return with_area(Gtk.ScrolledWindow(hscrollbar_policy=Gtk.PolicyType.NEVER))

    def table(self, text, got):
        table, rows = Gtk.ScrolledWindow(), Gtk.ListStore(str, str)
        table.view = hold(table, Gtk.TreeView(model=rows, activate_on_single_click=True))
        column = Gtk.TreeViewColumn(text, Gtk.CellRendererText(), text=0)
        column.set_clickable(True)
        table.view.append_column(self.connected(column, "clicked", got))
        table.view.connect("row-activated", lambda _, path, __: self.got(rows[path][1]))
        return table

    def connected(self, widget, signal, handler):
        widget.connect(signal, handler)
        return widget

    def change(self, widget, type, name, value, *more):
        if name == "shown":
            widget.set_visible(value == "true")
        elif name == "enabled":
            (widget.set_enabled if type == "entry" else widget.set_sensitive)(value == "true")
        elif name == "transparent":
            widget.set_opacity(0)
        elif name == "labels":
            widget.set_mnemonic_widget(self.widgets[value])
        elif name == "alias" and FOUR:
            widget.reset_relation(Gtk.AccessibleRelation.LABELLED_BY)
            widget.update_property([Gtk.AccessibleProperty.LABEL], [value])
        elif name == "alias":
            widget.get_accessible().set_name(value)
        elif name == "suggestions":
            completion = Gtk.EntryCompletion(model=Gtk.ListStore(str))
            completion.set_text_column(0)
            for suggestion in (value, *more):
                completion.get_model().append([suggestion])
            widget.set_completion(completion)
        elif name == "limit":
            widget.set_max_length(int(value))
        elif name == "scrolled":
            widget.get_vadjustment().set_value(int(value))
        elif name == "place":
            widget.get_parent().move(widget, int(value), int(more[0]))
        elif name == "options":
            widget.options = [value, *more]
            for option in widget.options:
                (widget.get_model().append if FOUR else widget.append_text)(option)
        elif type == "checkbox":
            widget.set_active(value == "true")
            widget.set_inconsistent(value == "mixed")
        elif type == "combobox":
            (widget.set_selected if FOUR else widget.set_active)(widget.options.index(value))
        elif type == "spinbutton":
            widget.set_value(int(value))
        else:
            widget.set_text(value)

    def box_of(self, widget):
        if FOUR:
            box = widget.compute_bounds(self.window)[1]
            return box.get_x(), box.get_y(), box.get_width(), box.get_height()
        corner = widget.translate_coordinates(self.window, 0, 0) or (0, 0)
        return *corner, widget.get_allocated_width(), widget.get_allocated_height()

    def describe(self, widget, type):
        if type == "row":
            view, index = widget
            _, x, y, width, _, _ = self.describe(view.get_parent(), "table")
            cell = view.get_background_area(Gtk.TreePath(index), None)
            return view.get_mapped(), x, y + cell.y, width, cell.height, ""
        x, y, width, height = self.box_of(widget)
        value = ""
        if type == "table":
            header = widget.view.convert_bin_window_to_widget_coords(0, 0)[1]
            y, height = y + header, height - header
        elif type == "checkbox":
            value = "mixed" if widget.get_inconsistent() else str(widget.get_active()).lower()
        elif type == "combobox":
            value = widget.options[widget.get_selected() if FOUR else widget.get_active()]
        elif type == "spinbutton":
            widget.update()
            value = widget.get_value_as_int()
        elif type in ("textbox", "label"):
            value = widget.get_text()
        return widget.get_mapped() and widget.get_opacity() > 0, x, y, width, height, value


form = GtkForm(int(sys.argv[2]))
GLib.io_add_watch(form.socket.fileno(), GLib.PRIORITY_DEFAULT, GLib.IO_IN, lambda *_: form.read())
GLib.MainLoop().run()
