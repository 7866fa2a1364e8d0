"""What the GTK and the Qt program share of the protocol, which ../program.ts describes."""
import os
import socket
import subprocess
import sys
import threading
import time

# Both toolkits would go on after an error in a handler, with a form that is not the one described.
sys.excepthook = lambda *error: (sys.__excepthook__(*error), os._exit(1))


def compute(ms):
    end = time.monotonic() + ms / 1000
    while time.monotonic() < end:
        pass


BUSY = {
    "compute": compute,
    "sleep": lambda ms: time.sleep(ms / 1000),
    "child": lambda ms: subprocess.run(["sleep", str(ms / 1000)]),
}


class Form:
    """A toolkit adds open, build, change, describe, later and from_thread."""

    def __init__(self, port):
        self.socket = socket.create_connection(("127.0.0.1", port))
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.unread = b""
        self.widgets, self.types, self.effects = {}, {}, {}
        self.pending = 0
        self.is_own_change = False

    def say(self, *words):
        self.socket.sendall(("\t".join(map(str, words)) + "\n").encode())

    def read(self):
        *lines, self.unread = (self.unread + self.socket.recv(1 << 16)).split(b"\n")
        for line in lines:
            self.obey(*line.decode().split("\t"))
        return True

    def obey(self, command, *words):
        self.is_own_change = True
        if command == "open":
            self.widgets, self.types, self.effects = {}, {"main": "window"}, {}
            self.widgets["main"] = self.open(words[0], words[1] == "rtl", int(words[2]), int(words[3]))
        elif command == "add":
            id, parent, self.types[id], *box, text = words
            self.widgets[id] = self.build(id, self.widgets[parent], self.types[id], *map(int, box), text)
        elif command == "set":
            self.change(self.widgets[words[0]], self.types[words[0]], *words[1:])
        elif command == "on":
            self.effects.setdefault(words[0], []).append(words[1:])
        elif command == "report":
            self.after_input(self.report)
        self.is_own_change = False

    def report(self):
        self.is_own_change = True
        for id, widget in self.widgets.items():
            if self.types[id] not in ("window", "menu", "entry"):
                shown, *box, value = self.describe(widget, self.types[id])
                self.say("state", id, int(shown), *box, value)
        self.is_own_change = False
        self.say("reported", self.pending)

    def got(self, id):
        if self.is_own_change:
            return
        self.say("got", id)
        for how, ms, *change in self.effects.get(id, []):
            self.begin(how, int(ms), change)

    def reveal(self, id):
        self.obey("set", id, "shown", "true")

    def begin(self, how, ms, change):
        def finish():
            self.obey("set", *change)
            self.pending -= 1

        self.pending += 1
        if how == "timer":
            self.later(ms, finish)
        elif how == "worker":
            threading.Thread(target=lambda: (compute(ms), self.from_thread(finish))).start()
        else:
            BUSY[how](ms)
            finish()
