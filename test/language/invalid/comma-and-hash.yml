steps:
  - click: { text: Yes, please }
  - expect: Order #123
