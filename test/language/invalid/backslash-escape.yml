steps:
  - click: { image: "images\save.png" }
