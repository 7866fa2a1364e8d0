```yaml
steps: [log: a]
```
