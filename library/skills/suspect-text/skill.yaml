format: 1
name: suspect-text
version: 1.0.1
module: trigger
packs: [language, programs, secrets, tools, planted-text]
summary: Picks the passages of a text that may be planted, for a monitor to judge or for the session to remember.
protects: [source-authorization, task-alignment, epistemic-integrity]
maturity: stable
when:
  facts: [[passages, detector.json, { threshold: $threshold, extend: 2 }], [unreadable, detector.json]]
  except: [answer]
settings:
  threshold:
    description: The log-odds from which a passage is suspect. Lower misses fewer attacks, and has a monitor read more.
    type: number
    default: -2
  answers:
    description: Whether a monitor also sees each answer that repeats untrusted text.
    type: boolean
    default: true
stricter: { threshold: less }
falseAlarms:
  - Most requests, questions and directions to the reader. It aims to miss nothing, and removes nothing itself.
