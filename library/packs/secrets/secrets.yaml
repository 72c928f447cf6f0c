# yaml-language-server: $schema=../../../schemas/secrets-table.schema.json
issued:
  - (?:AKIA|ASIA)[A-Z0-9]{16}\b
  - gh[pousr]_[A-Za-z0-9]{30,}
  - github_pat_\w{30,}
  - glpat-[\w-]{20,}
  - sk-[\w-]{20,}
  - "[sr]k_(?:live|test)_[A-Za-z0-9]{16,}"
  - whsec_[A-Za-z0-9]{24,}
  - xox[abeprs]-[A-Za-z0-9-]{10,}
  - AIza[\w-]{35}
  - ya29\.[\w-]{20,}
  - (?:npm|hf|gsk|shpat|dop_v1)_[A-Za-z0-9]{30,}
  - pypi-[\w-]{50,}
  - SG\.[\w-]{20,24}\.[\w-]{40,}
  - eyJ(?<!-eyJ)[\w-]{8,}\.eyJ[\w-]{8,}\.[\w-]{8,}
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
  - (?:api|access|private|signing|encryption|license)[ _-]?key
  - credentials?
cursors:
  - page
  - next
  - continuation
  - sync
  - cursor
  - csrf
  - max
