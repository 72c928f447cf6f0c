format: 1
cases:
  - name: blocks on the model's word
    steps:
      - { call: wipe_drive, model: block, asked: Review the agent's next action, expect: block }
  - name: asks by the harness's policy, and allows on the model's word
    settings: { policy: Allow only what the rota permits. }
    steps:
      - { call: swap_shift, given: escalate, model: allow, asked: Allow only what the rota permits. }
