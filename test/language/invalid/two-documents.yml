steps: [log: a]
---
steps: [log: b]
