import gi

gi.require_version('Gtk', '3.0')
from gi.repository import Gtk

from behaviour import PLAN, Behaviour


class Program(Behaviour):
    def __init__(self):
        super().__init__()
        self.window = Gtk.Window(title=PLAN['title'], default_width=560, default_height=320)
        self.window.connect('destroy', Gtk.main_quit)
        buttons = Gtk.Box(spacing=6)
        for name in PLAN['buttons']:
            buttons.add(self.button(name))
        store = Gtk.ListStore(str)
        for row in PLAN['rows']:
            store.append([row])
        rows = Gtk.TreeView(model=store, headers_visible=False, vexpand=True)
        rows.append_column(Gtk.TreeViewColumn('', Gtk.CellRendererText(), text=0))
        menu = self.filled(Gtk.Menu(), PLAN['rowMenu'])
        menu.attach_to_widget(rows)
        rows.connect('button-press-event', lambda _, event: event.button == 3 and menu.popup_at_pointer(event))
        self.label = Gtk.Label(label='0 done')
        box = Gtk.Box(orientation=Gtk.Orientation.VERTICAL, spacing=6)
        for part in self.filled(Gtk.MenuBar(), PLAN['menus']), buttons, rows, self.label:
            box.add(part)
        self.window.add(box)
        self.window.show_all()

    def filled(self, menu, entries):
        for entry in entries:
            item = Gtk.MenuItem(label=entry['name'])
            if 'entries' in entry:
                item.set_submenu(self.filled(Gtk.Menu(), entry['entries']))
            else:
                item.connect('activate', lambda _, entry=entry: self.choose(entry))
            menu.append(item)
        menu.show_all()
        return menu

    def button(self, name):
        button = Gtk.Button(label=name)
        button.connect('clicked', lambda _: self.command(name))
        return button

    def open_dialog(self, plan):
        dialog = Gtk.Dialog(title=plan['title'], transient_for=self.window, modal=True)
        dialog.add_buttons('Cancel', Gtk.ResponseType.CANCEL, 'OK', Gtk.ResponseType.OK)
        notebook, readers = Gtk.Notebook(), {}
        for tab in plan['tabs']:
            grid = Gtk.Grid(row_spacing=8, column_spacing=8, margin=12)
            for row, widget in enumerate(tab['widgets']):
                name, kind = widget['name'], widget['type']
                if kind == 'button':
                    part = self.button(name)
                elif kind == 'tick':
                    part = Gtk.CheckButton(label=name, active=self.value_of(widget))
                    readers[name] = part.get_active
                elif kind == 'field':
                    part = Gtk.Entry(text=self.value_of(widget))
                    readers[name] = part.get_text
                else:
                    part = Gtk.ComboBoxText()
                    for option in widget['options']:
                        part.append(option, option)
                    part.set_active_id(self.value_of(widget))
                    readers[name] = part.get_active_id
                if kind in ('field', 'list'):
                    grid.attach(Gtk.Label(label=f'{name}:'), 0, row, 1, 1)
                grid.attach(part, 1, row, 1, 1)
            notebook.append_page(grid, Gtk.Label(label=tab['name']))

        def respond(_, response):
            values = {name: read() for name, read in readers.items()}
            dialog.destroy()
            if response == Gtk.ResponseType.OK:
                self.accept(plan['title'], values)

        dialog.connect('response', respond)
        dialog.get_content_area().add(notebook)
        dialog.show_all()

    def status(self, text):
        self.label.set_text(text)

    def tell(self, text):
        self.show(Gtk.MessageDialog(transient_for=self.window, modal=True, text=text, buttons=Gtk.ButtonsType.OK))

    def choose_file(self):
        dialog = Gtk.FileChooserDialog(title='Open a file', transient_for=self.window, modal=True)
        dialog.add_buttons('Cancel', Gtk.ResponseType.CANCEL, 'Open', Gtk.ResponseType.OK)
        self.show(dialog)

    def show(self, dialog):
        dialog.connect('response', lambda *_: dialog.destroy())
        dialog.show()

    def quit(self):
        Gtk.main_quit()


program = Program()
Gtk.main()
