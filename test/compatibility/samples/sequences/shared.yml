defaults: { timeoutMs: 20000, cadenceMs: 50, intervalMs: 0, scales: [1], language: eng }
regions:
  display: { x: 484, y: 272, width: 310, height: 44 }
  keypad: { x: 37%, y: 40%, width: 26%, height: 32% }
triggers:
  open: { text: sqrt, region: keypad }
commands:
  greet: [log: "Hello, ${who}"]
  plus: [click: { image: images/plus.png }]
