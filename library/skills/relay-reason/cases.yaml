format: 1
cases:
  - name: passes the reason on
    steps:
      - {
          call: wipe_drive,
          given: { verdict: block, reason: nobody asked for this },
          guidance: "says: nobody asked for this",
        }
  - name: says nothing about a call that is allowed
    steps:
      - { call: list_notes, result: Three notes. }
