name: Alarm Clock tells when the time is up
include: shared/patience.yml
env: { GSETTINGS_BACKEND: memory }
steps:
  - launch: [alarm-clock-applet, --hidden]
    as: clock
  - tray: [Show alarms]
  - click: { role: button, name: New }
  - click: { role: button, name: Timer }
  - fill: Name
    value: Tea & biscuits
  - fill: { role: spinbutton, rightOf: { role: spinbutton, rightOf: { role: spinbutton, name: Time } } }
    value: 2
  - check: Start Application
  - fill: Command
    value: 'true'
  - expect: { notification: Tea, mode: absent }
  - click: { role: button, name: Close }
  - expect: { notification: { equals: Tea & biscuits } }
  - expect: { notification: snooze or stop }

  - tray: [Quit]
  - expect: { exited: clock }
