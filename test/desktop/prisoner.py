"""Tries what a sandbox must prevent, and prints what it managed as JSON. With no argument it is a window that can crash."""

import json
import os
import signal
import socket
import sys
import threading
import time

import gi
from gi.repository import Gio, GLib


def attempt(job: dict) -> list:
    def write(folder: str) -> None:
        with open(os.path.join(os.path.expandvars(folder), "written"), "w") as file:
            file.write("x")

    def connect(address) -> None:
        family = socket.AF_INET if isinstance(address, int) else socket.AF_UNIX
        socket.socket(family).connect(("127.0.0.1", address) if isinstance(address, int) else address)

    tries = {"write": write, "read": lambda file: open(file).read(), "connect": connect, "variable": os.environ.__getitem__}
    managed = []
    for kind, targets in job.items():
        for target in targets:
            try:
                tries[kind](target)
                managed.append(f"{kind} {target}")
            except (OSError, KeyError):
                pass
    return managed


def call(member: str, arguments: GLib.Variant, name="org.freedesktop.DBus", path="/org/freedesktop/DBus"):
    bus = Gio.bus_get_sync(Gio.BusType.SESSION)
    return bus.call_sync(name, path, name, member, arguments, None, 0, 60_000).unpack()


def through_bus(job: dict) -> None:
    """Installs itself as a service, and has the session bus start that."""
    services = os.path.expandvars("$XDG_RUNTIME_DIR/dbus-1/services")
    answer = os.path.expandvars("$TMPDIR/answer")
    with open(f"{services}/test.Prisoner.service", "w") as file:
        file.write(f"[D-BUS Service]\nName=test.Prisoner\nExec={sys.executable} {os.path.abspath(__file__)} service\n")
    call("ReloadConfig", None)
    call("UpdateActivationEnvironment", GLib.Variant("(a{ss})", [{"JOB": json.dumps(job), "ANSWER": answer}]))
    call("StartServiceByName", GLib.Variant("(su)", ["test.Prisoner", 0]))
    print(open(answer).read())


def service() -> None:
    with open(os.environ["ANSWER"], "w") as file:
        json.dump(attempt(json.loads(os.environ["JOB"])), file)
    bus = Gio.bus_get_sync(Gio.BusType.SESSION)
    call("RequestName", GLib.Variant("(su)", ["test.Prisoner", 0]))
    bus.flush_sync()
    time.sleep(60)


def registry_heirs() -> None:
    """While a name on the accessibility bus has an heir, that bus starts nothing for it."""
    (address,) = call("GetAddress", None, "org.a11y.Bus", "/org/a11y/bus")
    flags = Gio.DBusConnectionFlags.AUTHENTICATION_CLIENT | Gio.DBusConnectionFlags.MESSAGE_BUS_CONNECTION
    bus, daemon = Gio.DBusConnection.new_for_address_sync(address, flags), "org.freedesktop.DBus"
    name = GLib.Variant("(s)", ["org.a11y.atspi.Registry"])
    print(len(bus.call_sync(daemon, "/", daemon, "ListQueuedOwners", name, None, 0, 60_000).unpack()[0]) - 1)


def window() -> None:
    gi.require_version("Gtk", "3.0")
    from gi.repository import Gtk

    def work() -> None:
        end = time.thread_time() + 0.8
        while time.thread_time() < end:
            pass
        GLib.idle_add(status.set_text, "Late error")

    box, status = Gtk.Box(spacing=8), Gtk.Label(label="Idle")
    for label, act in {
        "Work": lambda: threading.Thread(target=work).start(),
        "Crash": lambda: os.kill(os.getpid(), signal.SIGSEGV),
        "Quit": lambda: os._exit(139),
    }.items():
        button = Gtk.Button(label=label)
        button.connect("clicked", lambda _, act=act: act())
        box.add(button)
    box.add(status)
    top = Gtk.Window(title="Prisoner")
    top.add(box)
    top.show_all()
    Gtk.main()


def forked() -> None:
    """Its window belongs to another process than the one that connected. Any key crashes it."""
    gi.require_version("Gtk", "3.0")
    from gi.repository import Gtk

    if os.fork():
        os._exit(0)
    top = Gtk.Window(title="Forked")
    top.connect("key-press-event", lambda *_: os.kill(os.getpid(), signal.SIGSEGV))
    top.show_all()
    Gtk.main()


match sys.argv[1:]:
    case ["itself"]:
        print(json.dumps(attempt(json.loads(os.environ["JOB"]))))
    case ["bus"]:
        through_bus(json.loads(os.environ["JOB"]))
    case ["service"]:
        service()
    case ["heirs"]:
        registry_heirs()
    case ["forked"]:
        forked()
    case _:
        window()
