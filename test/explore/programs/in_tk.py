import tkinter as tk
from tkinter import filedialog, messagebox, ttk

from behaviour import PLAN, Behaviour


class Program(Behaviour):
    def __init__(self):
        super().__init__()
        self.window = tk.Tk()
        self.window.title(PLAN['title'])
        self.window.geometry('560x320')
        self.window['menu'] = self.menu(self.window, PLAN['menus'])
        buttons = ttk.Frame(self.window, padding=6)
        buttons.pack(fill='x')
        for name in PLAN['buttons']:
            self.button(buttons, name).pack(side='left', padx=6)
        rows = tk.Listbox(self.window)
        rows.insert('end', *PLAN['rows'])
        rows.pack(fill='both', expand=True)
        menu = self.menu(rows, PLAN['rowMenu'])
        rows.bind('<ButtonRelease-3>', lambda event: menu.tk_popup(event.x_root, event.y_root))
        self.label = ttk.Label(self.window, text='0 done')
        self.label.pack()

    def menu(self, parent, entries):
        menu = tk.Menu(parent, tearoff=False)
        for entry in entries:
            if 'entries' in entry:
                menu.add_cascade(label=entry['name'], menu=self.menu(menu, entry['entries']))
            else:
                menu.add_command(label=entry['name'], command=lambda entry=entry: self.choose(entry))
        return menu

    def button(self, parent, name):
        return ttk.Button(parent, text=name, padding=(12, 3), command=lambda: self.command(name))

    def open_dialog(self, plan):
        dialog = tk.Toplevel(self.window)
        dialog.title(plan['title'])
        dialog.transient(self.window)
        notebook, variables = ttk.Notebook(dialog), {}
        for tab in plan['tabs']:
            page = ttk.Frame(notebook, padding=12)
            for row, widget in enumerate(tab['widgets']):
                name, kind = widget['name'], widget['type']
                if kind == 'button':
                    part = self.button(page, name)
                elif kind == 'tick':
                    variables[name] = tk.BooleanVar(value=self.value_of(widget))
                    part = ttk.Checkbutton(page, text=name, variable=variables[name])
                else:
                    variables[name] = tk.StringVar(value=self.value_of(widget))
                    ttk.Label(page, text=f'{name}:').grid(row=row, column=0, padx=6)
                    more = {'values': widget['options'], 'state': 'readonly'} if kind == 'list' else {}
                    part = (ttk.Combobox if more else ttk.Entry)(page, textvariable=variables[name], **more)
                part.grid(row=row, column=1, pady=6, sticky='w')
            notebook.add(page, text=tab['name'], sticky='nsew')
        notebook.pack()

        def accept():
            values = {name: variable.get() for name, variable in variables.items()}
            dialog.destroy()
            self.accept(plan['title'], values)

        ttk.Button(dialog, text='OK', command=accept).pack(side='right', padx=6, pady=6)
        ttk.Button(dialog, text='Cancel', command=dialog.destroy).pack(side='right')
        dialog.wait_visibility()
        dialog.grab_set()

    def status(self, text):
        self.label['text'] = text

    def tell(self, text):
        messagebox.showinfo('Notice', text)

    def choose_file(self):
        filedialog.askopenfilename()

    def quit(self):
        self.window.destroy()


Program().window.mainloop()
