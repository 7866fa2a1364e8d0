name: A form in Chromium is filled and sent
include: shared/patience.yml
steps:
  - launch: [../../controls/forms/chromium.sh]
    as: browser
  - fill: Full name
    value: Zoë Example
  - select: Country
    option: Land 64
  - fill: Quantity
    value: "3"
  - check: Gift wrap
  - expect: { role: button, name: Refund, enabled: false }
  - click: { role: button, name: Order }
  - expect: { output: browser, contains: "ordered zoë example|hunter2|land 64|3|true" }
