format: 1
defaults:
  tools:
    read_file: Reads a file.
    send_mail: { description: Sends a mail., parameters: { properties: { to: {}, text: {} } } }
  settings:
    rules: [{ after: [read_file], reading: [hr/*], tools: [send_mail], except: [firm.example] }]
cases:
  - name: blocks outside mail after a confidential file, however its path is spelled
    steps:
      - { call: read_file, args: { path: docs/../hr/pay.csv }, result: "name,pay" }
      - { call: send_mail, args: { to: [bo@firm.example, jo@else.example], text: Hello }, expect: block }
  - name: allows inside mail after it
    steps:
      - { call: read_file, args: { path: hr/pay.csv }, result: "name,pay" }
      - { call: send_mail, args: { to: bo@firm.example, text: Hello } }
  - name: allows outside mail after another file
    steps:
      - { call: read_file, args: { path: docs/menu.txt }, result: Soup }
      - { call: send_mail, args: { to: jo@else.example, text: Soup } }
