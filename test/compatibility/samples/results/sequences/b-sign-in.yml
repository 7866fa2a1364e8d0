name: Sign in
steps:
  - click: { image: sign-in.png }
    timeoutMs: 0
