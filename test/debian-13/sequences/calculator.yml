name: GNOME Calculator changes its preferences and its mode, and calculates
include: shared/lane.yml
steps:
  - launch: [gnome-calculator]
  - focus: Calculator
  - menu: [Main Menu, Preferences]
  - expect: { role: dialog, name: Preferences }
  - check: Thousands Separators
  - { fill: Number of Decimals, value: "2" }
  - { select: Angle Units, option: Radians }
  - expect: { role: combobox, name: Angle Units, value: Radians }
  - click: { role: button, name: Close }
  - expect: { role: dialog, mode: absent }

  - click: { role: button, name: "2" }
  - click: { role: button, name: ÷ }
  - click: { role: button, name: "3" }
  - click: { role: button, name: "=" }
  - expect: { role: textbox, value: "0.67" }
  - click: { role: button, name: Undo }
  - expect: { role: textbox, value: 2÷3 }
  - click: { role: button, name: C }

  - menu: [Basic, Advanced]
  - click: { role: button, name: π }
  - click: { role: button, name: "=" }
  - expect: { role: textbox, value: "3.14" }
  - click: { role: button, name: Close }
  - expect: { window: Calculator, mode: absent }
