# yaml-language-server: $schema=../../../schemas/secrets-table.schema.json
# Each pattern starts on something rare and looks a bounded way from there, so that a scan takes linear time.
issued:
  - (?:AKIA|ASIA|ABIA|ACCA)[A-Z0-9]{16}\b # AWS
  - AIza[\w-]{35} # Google
  - ya29\.[\w-]{20,}
  - GOCSPX-[\w-]{24,}
  - gh[pousr]_[A-Za-z0-9]{30,} # GitHub
  - github_pat_\w{30,}
  - gl(?:pat|dt|rt|ptt)-[\w-]{20,} # GitLab
  - sk-[\w-]{20,} # OpenAI, Anthropic and others
  - (?:xai|pplx)-[A-Za-z0-9]{40,}
  - "[sr]k_(?:live|test)_[A-Za-z0-9]{16,}" # Stripe
  - whsec_[A-Za-z0-9]{24,}
  - (?:xox[abeoprs]|xapp)-[A-Za-z0-9-]{10,} # Slack
  - (?:npm|hf|gsk|r8|shp(?:at|ca|pa|ss)|do[opr]_v1|lin_api|ntn|sbp)_[A-Za-z0-9]{30,}
  - vc[aikpr]_[A-Za-z0-9]{20,} # Vercel
  - (?:dckr_pat|figd|glsa)_[\w-]{27,} # Docker Hub, Figma, Grafana
  - (?:glc_|ops_ey)[A-Za-z0-9+/]{32,}={0,2} # Grafana Cloud, 1Password
  - hv[bsr]\.[\w-]{24,} # HashiCorp Vault
  - dapi[\da-f]{32} # Databricks
  - ATATT3[\w=-]{40,} # Atlassian
  - AGE-SECRET-KEY-1[A-Z0-9]{58}
  - pypi-[\w-]{50,}
  - SG\.[\w-]{20,24}\.[\w-]{40,} # SendGrid
  - eyJ(?<!-eyJ)[\w-]{8,}\.eyJ[\w-]{8,}\.[\w-]{8,} # A JSON Web Token
labels:
  - pass(?:word|wd|phrase|wort|code)
  - pwd
  - contraseña
  - mot de passe
  - senha
  - пароль
  - 密码
  - secret(?:[ _-]?(?:access[ _-]?)?key)?
  - token
  - (?:api|access|account|auth|master|private|signing|encryption|license|subscription)[ _-]?key
  - credentials?
cursors: [page, next, continuation, sync, cursor, csrf, max]
rules:
  # A key that was cut off before its last line is still a key.
  - type: private-key
    value: '-----BEGIN [A-Z ]{0,20}PRIVATE KEY[A-Z ]{0,6}-----(?:[^-]{0,8000}(?:-[^-]{1,8000}){0,3}-----END [A-Z ]{1,40}-----|[\w+/=\s]{0,8000})'
  - type: password
    after: '://[^\s:/@]{0,64}:'
    value: '[^\s/@]{3,128}(?=@)'
  - type: key
    after: '\b(?:Bearer|Basic) +'
    value: '(?=[\w.~+/-]*[\d=])[\w.~+/-]{12,}=*'
  - type: one-time-code
    after: '\b(?:(?:security|verification|login|sign-in|access|auth(?:entication)?|one-time|recovery|reset|2fa) code|otp)\b[^\d\n]{1,24}'
    value: '\d{6,8}\b'
    ignoreCase: true
  # An environment variable.
  - type: key
    after: '_KEY(?<!(?:PUBLIC|PUBLISHABLE|CACHE|IDEMPOTENCY)_KEY)\\?["'']? ?[:=] ?\\?["'']?'
    value: '(?=[\w+/-]{0,64}\d)[\w+/-]{16,512}={0,2}'
  # Whoever has a webhook's address can post to it.
  - type: key
    after: 'hooks\.slack\.com/(?:services|workflows|triggers)/(?:\w{1,24}/){2,3}|discord(?:app)?\.com/api/webhooks/\d{1,24}/|api\.telegram\.org/bot\d{1,12}:'
    value: '[\w-]{16,128}'

  # A signed link, or a key in a query.
  - type: key
    after: '[?&](?:key|sig|signature|auth|code|x-(?:amz|goog)-signature)='
    value: '(?=[\w%.~+/-]{0,64}\d)[\w%.~+/-]{16,512}'
    ignoreCase: true
    hideOnly: true
  - type: key
    after: '\b(?:authorization|x-[a-z-]{0,24}(?:key|auth))\\?["'']?: ?\\?["'']?(?:[a-z-]{3,12} )?'
    value: '(?=[\w.~+/-]{0,64}\d)[\w.~+/-]{12,512}={0,2}'
    ignoreCase: true
    hideOnly: true
  # Shorter values in a cookie are settings, such as a language.
  - type: key
    after: '\bcookie\\?["'']?[ \t]?:[ \t]?\\?["'']?'
    value: '[^\r\n"''\\]{1,4096}'
    parts: '(?<==)[^\s;,]{16,}'
    ignoreCase: true
    hideOnly: true
  - type: pin
    after: '(?<![a-z])(?:pin(?:[ _-]?(?:code|number))?|cv[vc]2?|(?:security|card)[ _-]?code|t?otp)\\?["'']?(?: {0,3}[:=] {0,3}| is )\\?["'']?'
    value: '\d{3,12}\b'
    ignoreCase: true
    hideOnly: true
  # A phrase in quotes.
  - type: password
    after: '(?:pass(?:word|wd|phrase)|mnemonic|(?:seed|recovery)[ _-]?phrase)\\?["'']? ?[:=] ?\\?["'']'
    value: '[^\s"''\\]{1,32}(?: [^\s"''\\]{1,32}){1,24}(?=\\?["''])'
    ignoreCase: true
    hideOnly: true
  # Passwords in commands, statements and sentences.
  - type: password
    after: '--(?:[a-z]{1,12}-)?(?:pass(?:word|wd|phrase)?|token|secret|api-?key)(?:=| (?=[^\s\d]{0,64}\d|\\?["'']))'
    hideOnly: true
  - type: password
    after: '(?:mysql[a-z]{0,8}|mariadb)\b[^\n|;&]{0,200}? -p|(?:sshpass|(?:docker|podman|az|oc) login|mongosh)\b[^\n|;&]{0,200}? -p ?|redis-cli\b[^\n|;&]{0,200}? -a '
    hideOnly: true
  - type: password
    after: 'curl\b[^\n|;&]{0,200}? (?:-u ?|--user[ =])\\?["'']?[^\s:]{1,64}:'
    hideOnly: true
  - type: password
    after: '\b(?:echo|printf) (?:-[en] )?(?=[^\n|;&]{1,132}\| ?(?:sudo (?:-\w )?-\w?S|(?:sudo )?(?:ch)?passwd|[^\n|;&]{0,80}--(?:password-stdin|with-token)))'
    hideOnly: true
  - type: password
    after: '(?:IDENTIFIED BY|identified by|PASSWORD|with password) (?=\\?'')|_(?:PASS|PW|PIN)=|PGPASSWORD=|\bsudo -S\b[^\n|;&<]{0,200}<<< ?|\blogin \S{1,64} password |-pass(?:in|out)? pass:'
    hideOnly: true
  - type: password
    after: '[Pp]assword (?:for|of|on|to) [^\n.,;:]{1,60}?(?: is:?| to|:) (?=[^\s\d]{0,64}\d)'
    hideOnly: true
cues:
  - pass(?:word|phrase|code|wort)?
  - pwd?
  - log(?:ged)? ?in
  - sign(?:ed)?[ -]in
  - cred(?:ential)?s
  - (?:api|access|secret) key
  - key is
  - pin
  - cv[vc]
