vars: { scale: 1, theme: light }
display: { size: 1280x900, scale: "${scale}", theme: "${theme}" }
# These programs are large, and start slowly on a busy machine.
defaults: { timeoutMs: 30000 }
commands:
  files:
    - run: mkdir -p "$HOME/work/Letters" && cd "$HOME/work" && echo one > a.txt && echo two > b.txt
