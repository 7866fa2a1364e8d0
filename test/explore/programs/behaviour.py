"""What a program of planted.ts does, in any toolkit."""
import json
import os
import signal
import sys
import time

with open('plan.json') as file:
    PLAN = json.load(file)


def number(text):
    try:
        return float(text)
    except ValueError:
        return 1


SORTS = {
    'empty': lambda text: text == '',
    'zero': lambda text: number(text) == 0,
    'negative': lambda text: number(text) < 0,
    'huge': lambda text: number(text) > 2**32,
    'long': lambda text: len(text) > 255,
    'quotes': lambda text: '"' in text or "'" in text,
    'scripts': lambda text: not text.isascii(),
}


class Behaviour:
    """A subclass gives status, tell, choose_file, quit and open_dialog."""

    def __init__(self):
        self.settings = {}
        self.armed = set()
        self.count = 0

    def value_of(self, widget):
        first = {'tick': False, 'field': '12', 'list': widget.get('options', [''])[0]}
        return self.settings.get(widget['name'], first[widget['type']])

    def choose(self, entry):
        self.command(entry['name'])
        if 'opens' in entry:
            self.open_dialog(next(each for each in PLAN['dialogs'] if each['title'] == entry['opens']))
        elif entry.get('does') == 'tell':
            self.tell(f'That was number {self.count}.')
        elif entry.get('does') == 'choose a file':
            self.choose_file()
        elif entry.get('does') == 'quit':
            self.quit()

    def command(self, name):
        self.count += 1
        self.status(f'{self.count} done')
        for fault in PLAN['faults']:
            first, undo = fault.get('after', (None, None))
            if name == first:
                self.armed.add(first)
            if name == undo:
                self.armed.discard(first)
            key, wanted = fault.get('setting', (None, None))
            is_set_up = self.settings.get(key) == wanted and (first is None or first in self.armed)
            if name == fault['on'] and 'value' not in fault and is_set_up:
                self.strike(fault)

    def accept(self, title, values):
        for fault in PLAN['faults']:
            if 'value' in fault and title == fault['on'] and SORTS[fault['value'][1]](values[fault['value'][0]]):
                return self.strike(fault)
        self.settings.update(values)

    def strike(self, fault):
        if fault.get('isMended'):
            return self.tell('That cannot be done.')
        words = f"planted behind {fault['place']}"
        if fault['effect'] == 'raise':
            raise type(f"{fault['place'].title()}Error", (Exception,), {})(words)
        print(words, file=sys.stderr, flush=True)
        if fault['effect'] == 'hang':
            time.sleep(3600)
        elif fault['effect'] == 'exit':
            os._exit(70)
        os.kill(os.getpid(), signal.SIGSEGV if fault['effect'] == 'segv' else signal.SIGABRT)
