# Programs start slowly on a busy machine. A timeout scale would stretch the moment too, which every form step waits for.
defaults: { timeoutMs: 30000 }
