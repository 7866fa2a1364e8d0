# Runs on GitHub's Windows. Wine has no accessibility trees.
name: A form is filled by its controls
defaults: { timeoutMs: 30000 }
steps:
  - launch: [powershell, -NoProfile, -ExecutionPolicy, Bypass, -File, form.ps1]
  - focus: Greeting form
  - { fill: Name, value: Ada }
  - click: { role: button, name: Greet }
  - expect: { role: label, name: Hello Ada }
  - menu: [File, Quit]
  - expect: { window: Greeting form, mode: absent }
