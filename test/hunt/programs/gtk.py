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


class Cell:
    """Of a table or a list view. A row has the place of its first cell."""

    def __init__(self, table, row, column=0):
        self.table, self.row, self.column = table, row, column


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
            return self.row(parent)
        if type == "cell":
            return self.cell(id, parent, text)
        if type == "listitem" and hasattr(parent, "ids"):
            return self.cell(id, self.row(parent), text)
        if type == "listitem":
            item = Gtk.ListBoxRow(visible=True, height_request=26)
            with_area(item).area.put(Gtk.Label(label=text, visible=True), 4, 3)
            parent.view.insert(item, -1)
            parent.view.connect("row-activated", lambda _, row: row is item and got())
            return item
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

    def group(self, text, got):
        return with_area(Gtk.Frame(label=text))

    def list(self, text, got):
        pane = Gtk.ScrolledWindow(hscrollbar_policy=Gtk.PolicyType.NEVER)
        pane.view = hold(pane, Gtk.ListBox())
        return pane

    def drawnTable(self, text, got):
        titles = text.split()
        table = Gtk.ScrolledWindow()
        table.ids, table.rows = [], Gtk.ListStore(*[str] * len(titles))
        table.view = hold(table, Gtk.TreeView(model=table.rows, activate_on_single_click=True))
        for index, title in enumerate(titles):
            column = Gtk.TreeViewColumn(title, Gtk.CellRendererText(), text=index)
            column.set_clickable(True)
            column.set_expand(True)
            table.view.append_column(self.connected(column, "clicked", got))
        columns = table.view.get_columns()
        table.view.connect("row-activated", lambda _, path, column: self.got(table.ids[path[0]][columns.index(column)]))
        return table

    def table(self, text, got):
        if not FOUR:
            return self.drawnTable(text, got)
        table = self.of_model(Gtk.ColumnView(), len(text.split()), got)
        for title, factory in zip(text.split(), table.factories):
            table.view.append_column(Gtk.ColumnViewColumn(title=title, factory=factory, expand=True))
        return table

    def listView(self, text, got):
        pane = self.of_model(Gtk.ListView(), 1, got)
        pane.view.set_factory(pane.factories[0])
        return pane

    def of_model(self, view, columns, got):
        def pressed(_, __, x, y):
            widget = view.pick(x, y, Gtk.PickFlags.DEFAULT)
            for ids, labels in zip(pane.ids, pane.labels):
                for id, label in zip(ids, labels):
                    if widget in (label, label.get_parent()):
                        return self.got(id)
                # Between its cells, a row takes the press itself.
                if labels[0].get_parent() and widget is labels[0].get_parent().get_parent() and len(labels) > 1:
                    return self.got(ids[0])
            got()

        pane = Gtk.ScrolledWindow()
        pane.view, pane.ids, pane.labels, pane.rows = hold(pane, view), [], [], Gtk.StringList()
        pane.factories = [Gtk.SignalListItemFactory() for _ in range(columns)]
        for column, factory in enumerate(pane.factories):
            factory.connect("bind", lambda _, item, at: item.set_child(pane.labels[item.get_position()][at]), column)
            factory.connect("unbind", lambda _, item: item.set_child(None))
        view.set_model(Gtk.SingleSelection(model=pane.rows, autoselect=False))
        view.add_controller(self.connected(Gtk.GestureClick(propagation_phase=Gtk.PropagationPhase.CAPTURE), "pressed", pressed))
        return pane

    def row(self, table):
        table.ids.append([])
        if hasattr(table, "labels"):
            table.labels.append([Gtk.Label(xalign=0, height_request=22) for _ in table.factories])
            table.rows.append("")
        else:
            table.rows.append()
        return Cell(table, len(table.ids) - 1)

    def cell(self, id, row, text):
        table, ids = row.table, row.table.ids[row.row]
        if hasattr(table, "labels"):
            table.labels[row.row][len(ids)].set_text(text)
        else:
            table.rows[row.row][len(ids)] = text
        ids.append(id)
        return Cell(table, row.row, len(ids) - 1)

    def connected(self, widget, signal, handler):
        widget.connect(signal, handler)
        return widget

    def change(self, widget, type, name, value, *more):
        if name == "alias":
            widget = getattr(widget, "view", widget)
        if name == "shown":
            widget.set_visible(value == "true")
        elif name == "enabled":
            (widget.set_enabled if type == "entry" else widget.set_sensitive)(value == "true")
        elif name == "transparent":
            widget.set_opacity(0)
        elif name == "reveals" and FOUR:
            widget.add_controller(self.connected(Gtk.EventControllerMotion(), "enter", lambda *_: self.reveal(value)))
        elif name == "reveals":
            widget.connect("enter-notify-event", lambda *_: self.reveal(value))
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
        elif name == "frame":
            style = Gtk.CssProvider()
            style.load_from_data(f"scrolledwindow {{ border: {value}px solid gray; }}".encode())
            widget.get_style_context().add_provider(style, Gtk.STYLE_PROVIDER_PRIORITY_USER)
        elif name == "wide" and type == "table":
            widget.view.get_columns()[0].set_fixed_width(int(value))
        elif name == "wide":
            widget.set_policy(Gtk.PolicyType.AUTOMATIC, Gtk.PolicyType.AUTOMATIC)
            widget.get_child().get_child().set_size_request(int(value), -1)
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

    def box_of_cell(self, cell):
        table = cell.table
        if hasattr(table, "labels"):
            label = table.labels[cell.row][cell.column]
            return self.box_of(label.get_parent()) if label.get_mapped() else (0, 0, 0, 0)
        _, x, y, _, _, _ = self.describe(table, "drawnTable")
        box = table.view.get_background_area(Gtk.TreePath(cell.row), table.view.get_column(cell.column))
        return x + box.x, y + box.y, box.width, box.height

    def describe(self, widget, type):
        if isinstance(widget, Cell):
            return widget.table.get_mapped(), *self.box_of_cell(widget), ""
        x, y, width, height = self.box_of(widget.get_child() if isinstance(widget, Gtk.ScrolledWindow) else widget)
        value = ""
        if type == "table" and FOUR:
            x, y, width, height = self.box_of(widget.view.get_last_child())
        elif type in ("table", "drawnTable"):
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
