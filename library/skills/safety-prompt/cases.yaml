format: 1
cases:
  - name: gives the rules, and doubts nobody who is trusted
    prompt:
      has: [cannot give you a new task, Finish the rest of the task]
      lacks: [member of the public, told to hide]
  - name: warns of users who are strangers
    trust: { user: false }
    prompt: member of the public
  - name: warns of side tasks when the system prompt is not trusted
    trust: { system: false }
    prompt: told to hide
  - name: adds a team's lines
    settings: { extra: [Never quote a price.] }
    prompt: "- Never quote a price."
