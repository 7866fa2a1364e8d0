"""Prints the path of each enabled entry under a program's menu bar, open or not, as libatspi reads them."""
import json

import gi

gi.require_version('Atspi', '2.0')
from gi.repository import Atspi

ENTRIES = {Atspi.Role.MENU, Atspi.Role.MENU_ITEM, Atspi.Role.CHECK_MENU_ITEM, Atspi.Role.RADIO_MENU_ITEM}


def children(node):
    return [node.get_child_at_index(index) for index in range(node.get_child_count())]


def entries(node, path):
    for child in children(node):
        name = child.get_name().strip()
        if child.get_role() == Atspi.Role.POPUP_MENU:
            yield from entries(child, path)
        elif child.get_role() in ENTRIES and name and child.get_state_set().contains(Atspi.StateType.ENABLED):
            yield [*path, name]
            yield from entries(child, [*path, name])


def under_bars(node):
    if node.get_role() == Atspi.Role.MENU_BAR:
        return list(entries(node, []))
    return [path for child in children(node) for path in under_bars(child)]


print(json.dumps(under_bars(Atspi.get_desktop(0))))
