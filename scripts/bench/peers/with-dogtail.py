"""Does the steps of a job with dogtail, and prints how many milliseconds they took: with-dogtail.py STEPS

It is written as virt-manager's own suite is: 0.1 s after each action, real clicks, and text that is set directly.
"""
import json
import sys
import time

import pyatspi
from dogtail.config import config

config.checkForA11y = config.logDebugToFile = config.logDebugToStdOut = False
config.actionDelay = config.defaultDelay = 0.1
from dogtail import rawinput, tree

ROLES = {
    "button": ["push button"],
    "cell": ["table cell"],
    "checkbox": ["check box"],
    "combobox": ["combo box"],
    "entry": ["menu", "menu item", "list item"],
    "spinbutton": ["spin button"],
    "tab": ["page tab"],
    "textbox": ["text"],
    "treeitem": ["table cell"],
}


def until(what, look):
    """dogtail's own search sleeps for half a second after a miss, which would flatter Sightloop."""
    deadline = time.monotonic() + 10
    while not (found := look()):
        if time.monotonic() > deadline:
            sys.exit(f"dogtail gave up on {what}")
        time.sleep(0.02)
    return found


def showing(node):
    """Unlike findChild, this does not enter what is hidden, which is several times as fast."""
    for child in node:
        if child is not None and child.showing:
            yield child
            yield from showing(child)


def is_named(node, name):
    return node.name.strip().rstrip(".:") == name


def find(parent, role, name, nth=None):
    def look():
        nodes = (node for node in showing(parent) if node.roleName in ROLES[role])
        if nth is None:
            return next((node for node in nodes if is_named(node, name) and node.sensitive), None)
        return sorted(nodes, key=lambda node: node.position[::-1])[nth:][:1]

    found = until(f"{role} {name}", look)
    return found if nth is None else found[0]


def window_of(title):
    windows = (window for program in tree.root for window in program)
    return next((window for window in windows if window.name == title and window.showing), None)


def value_of(node):
    if node.roleName != "combo box":
        return node.text
    return (node.querySelection().getSelectedChild(0) if "Selection" in node.get_interfaces() else node).name


def act(window, do, role, name, value=None, nth=None):
    node = find(window, role, name, nth)
    if do == "click":
        node.click()
    elif do in ("check", "uncheck"):
        if node.checked != (do == "check"):
            node.click()
        until(f"the tick of {name}", lambda: node.checked == (do == "check"))
    elif do == "fill":
        node.text = value
    elif do == "select":
        node.click()
        # Qt gives an option a box that is wider than its list.
        x, y, _, height = find(node, "entry", value).extents
        rawinput.click(x + height, y + height // 2)
    if value:
        until(f"the value of {name}", lambda: value_of(node) == value)


start = time.monotonic()
for step in json.loads(sys.argv[1]):
    if step["do"] == "window":
        window = until(step, lambda: window_of(step["title"]))
        # Until then it may not be in its place.
        until(step, lambda: window.getState().contains(pyatspi.STATE_ACTIVE))
    elif step["do"] == "gone":
        until(step, lambda: not window_of(step["title"]))
    elif step["do"] == "menu":
        node = window
        for entry in step["entries"]:
            node = find(node, "entry", entry)
            node.click()
    else:
        act(window, **step)
print((time.monotonic() - start) * 1000)
