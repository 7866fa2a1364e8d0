name: x
steps: [log: a]
