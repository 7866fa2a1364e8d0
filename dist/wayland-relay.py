"""Stands between the programs and the compositor, and passes on all that they say.

A compositor tells nobody where a menu is or whether a program still answers; the relay hears both. It is in Python
because Wayland passes open files over its sockets, which Node cannot do.

Arguments: the compositor's socket, then the sockets to open for the programs and for the driver.
The driver speaks Wayland too, and exchanges notes in JSON with the relay as object 0. relay.ts describes them.
"""

from __future__ import annotations

import array
import contextlib
import itertools
import json
import os
import resource
import select
import socket
import struct
import sys
import threading
from collections import deque

RELAY, DISPLAY = 0, 1
MAXIMIZED = 1
# libwayland takes no more than this many files with one read.
MOST_FILES = 28
WISHES = {9: "maximize", 10: "restore", 13: "minimize"}

numbers = itertools.count(1)
links: list[Link] = []
surfaces: dict[int, Surface] = {}


def message(target: int, opcode: int, body: bytes) -> bytes:
    return struct.pack("II", target, (8 + len(body)) << 16 | opcode) + body


def counted(data: bytes) -> bytes:
    return struct.pack("I", len(data)) + data + bytes(-len(data) % 4)


def text(value: str) -> bytes:
    return counted(value.encode() + b"\0")


def bytes_at(body: bytes, offset: int) -> bytes:
    (length,) = struct.unpack_from("I", body, offset)
    return body[offset + 4 : offset + 4 + length]


def tell(**note: object) -> None:
    for link in links:
        if isinstance(link, DriverLink):
            link.client.queue(message(RELAY, 0, text(json.dumps(note))))


class End:
    """One socket. What cannot be sent yet waits here, since the compositor drops a program that is slow to read."""

    def __init__(self, connection: socket.socket) -> None:
        connection.setblocking(False)
        self.socket = connection
        self.unread = b""
        self.unsent = bytearray()
        # Each with the count of bytes queued before it. A file may arrive before its message, but never after.
        self.files: deque[tuple[int, int]] = deque()
        self.sent = 0
        self.ended = False

    def queue(self, data: bytes) -> None:
        self.unsent += data

    def queue_file(self, file: int) -> None:
        self.files.append((self.sent + len(self.unsent), file))

    def receive(self, other: End) -> list[tuple[int, int, bytes]]:
        """The whole messages that have come. Their files go straight to the other end."""
        try:
            data, files, _, _ = socket.recv_fds(self.socket, 1 << 18, MOST_FILES)
        except BlockingIOError:
            return []
        except OSError:
            data, files = b"", []
        self.ended = not data
        for file in files:
            other.queue_file(file)
        data, start, messages = self.unread + data, 0, []
        while len(data) - start >= 8:
            target, word = struct.unpack_from("II", data, start)
            end = start + max(word >> 16, 8)
            if end > len(data):
                break
            messages.append((target, word & 0xFFFF, data[start + 8 : end]))
            start = end
        self.unread = data[start:]
        return messages

    def flush(self) -> None:
        while self.unsent:
            files = [file for _, file in itertools.islice(self.files, MOST_FILES)]
            length = max(self.files[MOST_FILES][0] - self.sent, 1) if len(self.files) > MOST_FILES else 1 << 16
            rights = [(socket.SOL_SOCKET, socket.SCM_RIGHTS, array.array("i", files))] if files else []
            try:
                count = self.socket.sendmsg([self.unsent[:length]], rights)
            except BlockingIOError:
                return
            except OSError:
                # It has hung up. Its last words are still to be read.
                count = len(self.unsent)
            del self.unsent[:count]
            self.sent += count
            for _ in files:
                os.close(self.files.popleft()[1])

    def close(self) -> None:
        self.flush()
        self.socket.close()
        for _, file in self.files:
            os.close(file)


class Surface:
    """A window or a popup."""

    def __init__(self, link: Link, shell: int) -> None:
        self.link, self.shell = link, shell
        self.id = next(numbers)
        self.state: dict[str, object] = {"pid": link.pid, "shown": False}
        self.told: dict[str, object] = {}
        self.maximized = False
        self.asked_size = (0, 0)
        self.wish: str | None = None

    def commit(self) -> None:
        if self.id not in surfaces:
            return
        if self.state != self.told:
            self.told = dict(self.state)
            tell(kind="surface", id=self.id, **self.state)
        if self.wish and self.state["shown"]:
            tell(kind="wish", id=self.id, wish=self.wish)
            self.wish = None

    def remove(self) -> None:
        self.told, self.state["shown"] = {}, False
        if surfaces.pop(self.id, None):
            tell(kind="gone", id=self.id)


class Link:
    """One program's connection. The opcodes are those of wayland.xml and xdg-shell.xml."""

    def __init__(self, connection: socket.socket, compositor: str) -> None:
        upstream = socket.socket(socket.AF_UNIX)
        upstream.connect(compositor)
        self.client, self.server = End(connection), End(upstream)
        self.pid = struct.unpack("3i", connection.getsockopt(socket.SOL_SOCKET, socket.SO_PEERCRED, 12))[0]
        self.interfaces = {DISPLAY: "wl_display"}
        self.surfaces: dict[int, Surface] = {}
        self.pings: set[int] = set()
        self.sizes: dict[int, tuple[int, int]] = {}

    def pass_on(self, source: End) -> bool:
        other, edit = (self.server, self.request) if source is self.client else (self.client, self.event)
        messages = source.receive(other)
        for target, opcode, body in messages:
            try:
                edited = edit(self.interfaces.get(target), target, opcode, body)
            except struct.error:
                # It is too short, which is for its receiver to complain of.
                edited = body
            if edited is not None:
                other.queue(message(target, opcode, edited))
        return bool(messages)

    def request(self, interface: str | None, target: int, opcode: int, body: bytes) -> bytes | None:
        if interface is None:
            return body
        if target in self.surfaces:
            return self.surface_request(self.surfaces[target], interface, target, opcode, body)
        call = (interface, opcode)
        if call == ("wl_display", 1):  # get_registry
            self.interfaces[struct.unpack("I", body)[0]] = "wl_registry"
        elif call == ("wl_registry", 0):  # bind
            self.interfaces[struct.unpack("I", body[-4:])[0]] = bytes_at(body, 4)[:-1].decode("latin1")
        elif call == ("wl_seat", 0):  # get_pointer
            self.interfaces[struct.unpack("I", body)[0]] = "wl_pointer"
        elif call == ("wl_pointer", 0):  # set_cursor: to none, which keeps the pointer out of the picture
            return body[:4] + bytes(12)
        elif call == ("xdg_wm_base", 1):  # create_positioner
            self.interfaces[struct.unpack("I", body)[0]] = "xdg_positioner"
        elif call == ("xdg_positioner", 1):  # set_size
            self.sizes[target] = struct.unpack("ii", body)
        elif call == ("xdg_wm_base", 2):  # get_xdg_surface
            made, drawn = struct.unpack("II", body)
            surface = Surface(self, target)
            self.track(made, "xdg_surface", surface)
            self.track(drawn, "wl_surface", surface)
        elif call == ("xdg_wm_base", 3):  # pong
            (serial,) = struct.unpack("I", body)
            if serial in self.pings:
                self.pings.remove(serial)
                tell(kind="pong", serial=serial)
                return None
        return body

    def surface_request(self, surface: Surface, interface: str, target: int, opcode: int, body: bytes) -> bytes | None:
        call = (interface, opcode)
        if opcode == 0:  # destroy
            surface.remove()
        elif call == ("wl_surface", 1):  # attach
            surface.state["shown"] = body[:4] != bytes(4)
        elif call == ("wl_surface", 6):
            surface.commit()
        elif call == ("xdg_surface", 1):  # get_toplevel
            (made,) = struct.unpack("I", body)
            self.track(made, "xdg_toplevel", surface)
            surfaces[surface.id] = surface
            # The driver finds the window in the compositor's list by this application id.
            self.server.queue(message(target, opcode, body) + message(made, 3, text(str(surface.id))))
            return None
        elif call == ("xdg_surface", 2):  # get_popup
            made, parent, positioner = struct.unpack("III", body)
            self.track(made, "xdg_popup", surface)
            surfaces[surface.id] = surface
            surface.state["parent"] = self.id_of(parent)
            surface.asked_size = self.sizes.get(positioner, (0, 0))
        elif call == ("xdg_popup", 2):  # reposition
            surface.asked_size = self.sizes.get(struct.unpack("II", body)[0], (0, 0))
        elif call == ("xdg_surface", 3):  # set_window_geometry
            surface.state["geometry"] = box_in(body)
        elif call == ("xdg_toplevel", 1):  # set_parent
            surface.state["parent"] = self.id_of(struct.unpack("I", body)[0])
        elif call == ("xdg_toplevel", 3):  # set_app_id
            return None
        elif interface == "xdg_toplevel" and opcode in WISHES:
            surface.wish = WISHES[opcode]
            if surface.told.get("shown"):
                tell(kind="wish", id=surface.id, wish=surface.wish)
                surface.wish = None
        return body

    def event(self, interface: str | None, target: int, opcode: int, body: bytes) -> bytes | None:
        call = (interface, opcode)
        if call == ("wl_display", 1):  # delete_id
            (deleted,) = struct.unpack("I", body)
            self.interfaces.pop(deleted, None)
            self.surfaces.pop(deleted, None)
        elif call == ("xdg_popup", 0):  # configure
            surface = self.surfaces[target]
            # Sway 1.7 enlarges a menu that is too long for the screen by as much as it should shorten it.
            sizes = zip(struct.unpack("ii", body[8:]), surface.asked_size)
            body = body[:8] + struct.pack("ii", *(min(given, max(2 * asked - given, 1)) for given, asked in sizes))
            surface.state["popup"] = box_in(body)
        elif call == ("xdg_popup", 1):  # popup_done
            self.surfaces[target].remove()
        elif call == ("xdg_toplevel", 0) and self.surfaces[target].maximized:  # configure
            return body[:8] + counted(bytes_at(body, 8) + struct.pack("I", MAXIMIZED))
        return body

    def track(self, made: int, interface: str, surface: Surface) -> None:
        self.interfaces[made], self.surfaces[made] = interface, surface

    def id_of(self, target: int) -> int | None:
        return self.surfaces[target].id if target in self.surfaces else None

    def ping(self, shell: int, serial: int) -> None:
        # The ping must not overtake the input that the compositor has sent.
        while self.pass_on(self.server):
            pass
        self.pings.add(serial)
        self.client.queue(message(shell, 0, struct.pack("I", serial)))

    def close(self) -> None:
        links.remove(self)
        self.client.close()
        self.server.close()
        for surface in self.surfaces.values():
            surface.remove()


class DriverLink(Link):
    def __init__(self, connection: socket.socket, compositor: str) -> None:
        super().__init__(connection, compositor)
        self.sources: dict[int, bytes] = {}
        # The only files that come for the driver are those of programs that paste, and they are filled here.
        self.pastes: deque[int] = deque()
        self.client.queue_file = self.pastes.append

    def event(self, interface: str | None, target: int, opcode: int, body: bytes) -> bytes | None:
        if target in self.sources and opcode == 0:  # send
            threading.Thread(target=fill, args=(self.pastes.popleft(), self.sources[target]), daemon=True).start()
        elif target in self.sources:  # cancelled
            del self.sources[target]
        return super().event(interface, target, opcode, body)

    def request(self, interface: str | None, target: int, opcode: int, body: bytes) -> bytes | None:
        if target != RELAY:
            return body
        note = json.loads(bytes_at(body, 0)[:-1])
        surface = surfaces.get(note.get("id"))
        if note["kind"] == "file":
            self.server.queue_file(os.open(note["path"], os.O_RDWR))
        elif note["kind"] == "socket":
            connection = socket.socket(socket.AF_UNIX)
            connection.connect(note["path"])
            self.server.queue_file(connection.detach())
        elif note["kind"] == "source":
            with open(note["path"], "rb") as file:
                self.sources[note["source"]] = file.read()
        elif surface and note["kind"] == "ping":
            surface.link.ping(surface.shell, note["serial"])
        elif surface and note["kind"] == "maximized":
            surface.maximized = note["maximized"]
        return None


def fill(descriptor: int, data: bytes) -> None:
    """In a thread of its own, since the program may be slow to read, or stop."""
    os.set_blocking(descriptor, True)
    with contextlib.suppress(BrokenPipeError), open(descriptor, "wb") as file:
        file.write(data)


def box_in(body: bytes) -> dict[str, int]:
    return dict(zip(("x", "y", "width", "height"), struct.unpack("4i", body)))


def listen(path: str) -> socket.socket:
    listener = socket.socket(socket.AF_UNIX)
    listener.bind(path)
    listener.listen()
    return listener


def main(compositor: str, for_programs: str, for_driver: str) -> None:
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
    listeners = {listen(for_programs): Link, listen(for_driver): DriverLink}
    print("ready", flush=True)
    while True:
        waiting = select.poll()
        for listener in listeners:
            waiting.register(listener, select.POLLIN)
        ends = [(link, end) for link in links for end in (link.client, link.server)]
        for _, end in ends:
            end.flush()
            waiting.register(end.socket, select.POLLIN | (select.POLLOUT if end.unsent else 0))
        ready = {file for file, events in waiting.poll() if events != select.POLLOUT}
        for link, end in ends:
            if end.socket.fileno() in ready:
                link.pass_on(end)
        for listener, kind in listeners.items():
            if listener.fileno() in ready:
                links.append(kind(listener.accept()[0], compositor))
        for link in [link for link in links if link.client.ended or link.server.ended]:
            link.close()


main(*sys.argv[1:])
