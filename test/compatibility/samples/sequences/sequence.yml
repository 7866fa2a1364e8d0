format: sequence
id: every-key
name: Every key
description: Uses each key of the first release that works on a screenshot.
tags: [sample]
timeoutMs: 100000
include: [shared.yml]
vars: { who: 007 }
secrets: [SAMPLE_SECRET]
screenshots: on
rules:
  - { name: Once, when: { text: sqrt, as: key }, region: keypad, cooldownMs: 600000, maxFires: 1, then: [log: "rule ${key}"] }
steps:
  - { click: { text: "7", region: keypad, exact: true, caseSensitive: true, as: seven }, hold: ctrl, until: { triggerId: open } }
  - doubleClick: { image: [images/plus.png], confidence: 0.9, scales: [1], offset: { x: 1, y: -1 }, index: 0 }
  - rightClick: { x: 5, y: 5, region: display }
  - hover: { region: display }
  - drag: { from: { x: 1, y: 2 }, to: { x: 50%, y: 50% } }
  - scroll: { direction: down, amount: 2, at: { x: 3, y: 4 } }
  - { type: "00005 $${who} ${SAMPLE_SECRET}\n", intervalMs: 0 }
  - press: mod+s
  - press: [enter, plus]
  - expect:
      all:
        - { text: "5", below: "8", rightOf: "4", language: eng }
        - { text: "5", above: "2", leftOf: "6" }
        - { pattern: "Calc.*r" }
        - { color: "#ffffff", region: display, measure: dominant, minShare: 0.5, top: 2, tolerance: 3 }
        - { color: "#000000", at: { x: 0, y: 0 } }
        - { any: [{ window: Nothing }, { file: shared.yml, contains: greet }] }
        - { text: sqrt, region: { window: active }, mode: Absent }
        - { var: who, matches: "^0" }
        - { elapsedMs: 0 }
        - { after: 2026-01-01T00:00:00Z }
  - waitStill: { forMs: 10, region: display }
  - { sleep: 1, name: Rest, delayMs: 1, delayRangeMs: { min: 2, max: 2 }, gate: sqrt, timeoutMs: 20000 }
  - read: { region: display, as: shown, language: eng }
  - screenshot: calculator
  - { focus: Nothing, timeoutMs: 0, retry: { maxAttempts: 2, backoffMs: 1 }, onFail: ignore }
  - launch: [sleep, "600"]
  - { run: 'echo "$shown$EXTRA"', env: { EXTRA: "!" }, cwd: images, as: said }
  - set: { who: "${said} ${seven}" }
  - { commandId: greet, with: { who: Ann } }
  - commandId: greet
  - repeatCount: 3
    steps:
      - continue: { var: iterationIndex, equals: "0" }
      - log: count ${iterationIndex}
      - break
  - forEach: [{ name: a }, { name: b }]
    continueOn: { var: item.name, equals: a }
    steps: [log: "first ${item.name}", log: "second ${item.name}"]
  - { repeatUntil: { var: iterationIndex, equals: "2" }, maxIterations: 5, cadenceMs: 50 }
  - { while: sqrt, timeoutMs: 20000, breakOn: { var: iterationIndex, equals: "1" }, steps: [log: while] }
  - { if: Nothing, waitMs: 10, then: [fail: unreachable], else: [log: else] }
finally:
  - log: finally
