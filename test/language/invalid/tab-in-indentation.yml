steps:
  - click: Save
	- click: Close
