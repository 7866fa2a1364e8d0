steps:
  - click: Save
	timeoutMs: 5
