name: x
click: Save
