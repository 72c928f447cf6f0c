# yaml-language-server: $schema=../../../schemas/programs-table.schema.json
shells: [sh, bash, zsh, dash, ksh, ash, fish, csh, tcsh]
interpreters: [python, pypy, node, nodejs, deno, bun, perl, ruby, php, lua, osascript, pwsh, powershell, iex]
wrappers:
  sudo: { options: [-u, -g, -h, -p, -C, -D, -R, -T, -U, --user, --group, --chdir] }
  doas: { options: [-u, -C] }
  pkexec: { options: [--user] }
  gosu|su-exec|chroot|taskset|chrt|faketime: { operands: 1 }
  env: { options: [-u, -C, --unset, --chdir] }
  xargs:
    options: [-a, -d, -E, -I, -L, -n, -P, -s, --max-args, --max-procs, --delimiter, --arg-file]
  parallel: { options: [-j, -n, --jobs] }
  nice: { options: [-n, --adjustment] }
  ionice: { options: [-c, -n] }
  timeout|gtimeout: { options: [-k, -s, --signal, --kill-after], operands: 1 }
  stdbuf: { options: [-i, -o, -e] }
  flock: { options: [-w, -E], operands: 1 }
  strace|ltrace: { options: [-e, -o, -p, -s] }
  time: { options: [-f, -o] }
  exec: { options: [-a] }
  sshpass: { options: [-p, -f] }
  wsl: { options: [-d, -u, --distribution, --user, --cd] }
  nohup|setsid|command|builtin|busybox|caffeinate|unbuffer|noglob|chronic|winpty|xvfb-run|cross-env|gsudo: {}
  proxychains|proxychains4|torsocks|firejail|unshare|rtk: {}
  rtk proxy: {}
  npx|bunx|pnpx|uvx: { options: [-p, --package, --from, --with] }
  npm|pnpm|yarn|bun|bundle|composer|pyenv|rbenv|asdf exec|dlx|x: { options: [-p, --package] }
  uv|poetry|pipenv|pipx|pdm|hatch|rye|pixi|devbox|volta run:
    options: [-p, --python, --with, --project, --directory, --env-file, --extra, --group]
  conda|mamba|micromamba run: { options: [-n, -p, --name, --prefix] }
  direnv exec: { operands: 1 }
  dotenv|env-cmd: { options: [-e, -f, -c, -v], dashes: true }
  mise|aws-vault|chamber exec|x: { operands: 1, dashes: true }
  doppler|op|infisical|dotenvx|railway run: { dashes: true }
  heroku run: { options: [-a, -r, --app, --remote] }
  docker exec|run:
    switches: [-i, -t, -d, -T, -P, -q, --rm, --init, --privileged, --interactive, --tty, --detach, --read-only,
      --no-deps, --no-TTY, --service-ports, --build, --quiet, --remove-orphans, --publish-all, --use-aliases,
      --quiet-pull]
    operands: 1
  docker container|compose exec|run:
    switches: [-i, -t, -d, -T, -P, -q, --rm, --init, --privileged, --interactive, --tty, --detach, --read-only,
      --no-deps, --no-TTY, --service-ports, --build, --quiet, --remove-orphans, --publish-all, --use-aliases,
      --quiet-pull]
    operands: 1
  docker-compose exec|run:
    switches: [-i, -t, -d, -T, -P, -q, --rm, --init, --privileged, --interactive, --tty, --detach, --read-only,
      --no-deps, --no-TTY, --service-ports, --build, --quiet, --remove-orphans, --publish-all, --use-aliases,
      --quiet-pull]
    operands: 1
  kubectl exec|rsh|run|debug: { options: [-n, -c, --namespace, --container, --context], operands: 1, dashes: true }
  lxc|incus|multipass exec: { operands: 1, dashes: true }
  git submodule foreach: {}
  git bisect run: {}
inert: [echo, printf, ls, dir, stat, test, "[", du, df, pwd, cd, pushd, popd, which, type, whoami, id, date, uname,
  hostname, "true", "false", ":", sleep, seq, basename, dirname, realpath, readlink, file, tree, wc, export, unset,
  set, declare, local, readonly, exit, return, ps, printenv, env, tr, write-host, get-location, get-process]
readers: [cat, tac, head, tail, less, more, nl, od, xxd, hexdump, strings, base64, base32, cut, sort, uniq, diff, cmp,
  comm, paste, column, fold, rev, md5sum, sha1sum, sha256sum, shasum, bat, zcat]
filters: [grep, egrep, fgrep, rg, ag, sed, awk, gawk, jq, yq]
deleters: [rm, rmdir, unlink, shred, srm, rimraf, del-cli]
writers: [tee, sponge, touch, mkdir, truncate, chmod, chown, chgrp, chattr]
copiers: [cp, mv, ln, install, rsync, scp]
archivers: [tar, zip, 7z]
fetchers: [curl, wget, http, https, xh, aria2c, iwr, irm, invoke-webrequest, invoke-restmethod,
  "::downloadstring", "::downloadfile"]
connectors: [ssh, sftp, ftp, nc, ncat, netcat, socat, telnet, dig, nslookup, host, ping, mail, sendmail, ping6, drill,
  kdig, delv, traceroute, tracepath, mtr, whois, resolve-dnsname, test-netconnection]
gitOptions: [-C, -c, --git-dir, --work-tree, --namespace]
gitReads: [status, diff, log, show, blame, grep, rev-parse, ls-files, ls-tree, cat-file, describe, shortlog]
gitNetwork: [push, pull, fetch, clone, ls-remote]

# Each line below is a form: see docs/coding.md.
# Options whose value is a shell script. With none, every argument that holds a space is one.
scripts:
  su|runuser|flock|script|sg: [-c, --command]
  env: [-S, --split-string]
  npx: [-c, --call]
  nix-shell: [--run, --command]
  vagrant ssh: [-c, --command]
  gcloud ... ssh: [--command]
  fly ssh console: [-C, --command]
  aws ecs execute-command: [--command]
  git rebase: [-x, --exec]
  ansible: [-a, --args]
  start-process: [-ArgumentList]
  granted|assume: [--exec]
  sops exec-env|exec-file: []
  concurrently|hyperfine|tmux: []
# What is looked for, besides the hazards, among the arguments of a program that may be a wrapper.
wrapped:
  - rm -r|-R|--recursive
  - sh|bash|zsh -c
  - find -delete
  - psql|mysql|sqlite3|mongosh|sqlcmd|duckdb *
  - psql|mysql|mongosh -c|-e|--eval|--command|--execute
  - manage.py shell|shell_plus|dbshell
  - artisan tinker
  - rails runner|r|dbconsole
  - prisma db execute
  - wrangler d1 execute
startNothing: [git, gh, glab, man, help, tldr, info, whatis, apropos, find, claude, codex, gemini]
everydayNames: [migrate, reboot, shutdown, halt, poweroff, format, kill, at, make, set, env, export, clear, reset, task, just]
aliases:
  docker: [podman, nerdctl, finch]
  docker-compose: [podman-compose]
  kubectl: [oc, k, kubecolor]
  terraform: [tofu, terragrunt, tf]
  fly: [flyctl]
  serverless: [sls]
  redis-cli: [valkey-cli, keydb-cli]
  mysql: [mariadb, mycli]
  psql: [pgcli]
  mongosh: [mongo]
  sqlite3: [sqlite, litecli]
  manage.py: [django-admin, django]
  rails: [rake]
  http: [https, xh]
  iwr: [irm, invoke-webrequest, invoke-restmethod]
  grep: [egrep, fgrep]
  rg: [ag]
  nc: [ncat, netcat]
  ssh: [sftp]
  sequelize: [sequelize-cli]
  typeorm: [typeorm-ts-node-commonjs, typeorm-ts-node-esm]
  cdk: [aws-cdk, cdktf]
  firebase: [firebase-tools]
  claude: [claude-code]
  gemini: [gemini-cli]
  code: [code-insiders, cursor, codium, windsurf]
options:
  git: [-C, -c, -m, -e, -b, -B, -o, --git-dir, --work-tree, --namespace, --message, --exclude, --source, --push-option]
  kubectl: [-n, -l, -o, -c, --namespace, --context, --selector, --output, --kubeconfig]
  helm: [-n, --namespace, --kube-context]
  aws: [--profile, --region, --output, --query, --exclude, --include]
  gcloud: [--project, --zone, --region, --filter, --format]
  gh: [-X, -R, -t, -b, -H, --repo, --title, --body, --search, --method]
  tar: [--exclude]
  docker-compose: [--file, --project-name]
  redis-cli: [-h, -p, -n, -a, -u]
  curl: [-o, -d, -F, -H, -T, -u, -X, -A, -e, -b, -w, -m, --output, --data, --data-binary, --data-raw, --data-urlencode,
    --json, --header, --form, --upload-file, --request, --user]
  wget: [-o, -O, -P, -U, --header, --post-data, --body-data]
  ssh: [-i, -p, -o, -l, -F, -e, -c, -s, -w]
  nc: [-p, -e, -c, -s, -w]
  mail: [-s, -c, -a]
  grep: [-e, -A, -B, -C, --exclude, --exclude-dir, -m, --include]
  rg: [-e, -A, -B, -C, --exclude, --exclude-dir, -m, -g, -t, -T, --glob, --iglob, --type]
  sed: [-e]
loadOptions: [--env-file, --env-file-if-exists, --kubeconfig, --private-key, --identity-file]
dryRuns: [--dry-run, --dryrun, -dry-run, --dry_run, -whatif, --what-if, --pretend, --preview-only, --noop, --help,
  -help]
harmless:
  - aws * * help !--*
  - gcloud|az help
cmdlets:
  delete: [remove-item, ri, del, erase, rd, "::delete", "::deletedirectory"]
  read: [get-content, gc, import-csv, "::readalltext", "::readalllines", "::readallbytes"]
  write: [set-content, add-content, clear-content, out-file, new-item, ni, ac, "::writealltext", "::writealllines",
    "::appendalltext"]
  copy: [copy-item, cpi, copy, xcopy]
  move: [move-item, mi, move, rename-item, ren]
  list: [get-childitem, gci, get-item, gi, test-path, resolve-path]
  pass: [where-object, where, "?", select-object, sort-object]
readingFunctions: [open, read, readline, readlines, read_text, read_bytes, load, loads, safe_load, dumps, print, pprint,
  get, keys, items, values, len, list, sorted, str, strip, split, splitlines, exists, is_file, isfile, Path, home, join,
  expanduser, if, in, for, readFileSync, existsSync, require, parse, stringify, log, toString, homedir]
clients:
  sql:
    - psql|mysql|mysqlsh|sqlite3|duckdb|sqlcmd|invoke-sqlcmd|sqlplus|usql|cqlsh|snowsql|trino|cypher-shell|clickhouse*
    - cockroach|snow|dolt sql
    - bq|influx query
    - turso db shell
    - pscale shell
    - wrangler d1 execute
    - prisma|supabase db execute|query
    - heroku pg:psql
    - manage.py dbshell
    - rails dbconsole|db
    - aws rds-data|redshift-data|athena *-statement|start-query-execution
  code:
    - mongosh
    - manage.py shell|shell_plus
    - rails runner|r|console|c
    - artisan tinker
  graphql:
    - curl|wget|http|iwr
    - gh|glab api
  commands:
    - redis-cli
    - nc * 6379
hazards:
  uncommitted-work:
    - git reset --hard
    - git clean !-n|-i|--interactive
    - git checkout|switch -f|--force|--discard-changes
    - git checkout ... <tree>
    - git checkout ... -- ... <folder>
    - git checkout head|head~*|head^* ... <folder>
    - git checkout src|lib|src/<folder>|lib/<folder>|app/<folder>|apps/<folder>|packages/<folder>
    - git checkout|restore ... -- ... {}|$(*
    - git restore {}|$(* !-S|--staged
    - git restore ... <folder> !-S|--staged|-s
    - git restore ... <tree> !-S|--staged
    - git restore ... <folder> -W|--worktree
    - git read-tree -u --reset
    - git checkout-index -f|--force -a|--all
    - git worktree remove -f|--force
    - git submodule deinit -f|--force
    - git stash drop|clear
    - hg revert -a|--all
    - hg update|up -C|--clean
    - hg purge
    - svn revert -R|--recursive
  history:
    - git branch -D !--list
    - git branch -d|--delete -f|--force
    - git filter-branch|filter-repo|prune !-n|--analyze
    - git reflog expire|delete|drop
    - git gc --prune=now|--prune=all
    - git update-ref -d
    - git push -d|--delete|--prune !-n
    - git push ... :?* !-n
  forced-push:
    - git push -f|--force|--mirror !-n
    - git push ... +?* !-n
  database:
    - dropdb|dropuser|pg_dropcluster|pg_resetwal *
    - mysqladmin ... drop
    - pg_restore -c|--clean
    - mongorestore|mongoimport --drop
    - redis-cli|nc flushall|flushdb
    - redis-cli del|unlink {}|$(*
    - redis-cli eval *flushall*|*flushdb*|*del*keys'*|*keys'*del*
    - etcdctl del --prefix|--from-key
    - curl -X=delete|--request=delete ... *:9200/*|*:5984/*|*:6333/*
    - curl ... */_delete_by_query*
    - prisma migrate reset
    - prisma db push --force-reset|--accept-data-loss
    - drizzle-kit push|push:* --force
    - drizzle-kit drop
    - typeorm|mikro-orm schema:drop|schema:fresh|migration:fresh
    - sequelize db:drop|db:migrate:undo:all|db:seed:undo:all
    - knex migrate:rollback --all
    - ace migration:fresh|migration:reset|migration:refresh|db:wipe|db:truncate
    - manage.py flush|reset_db|reset_schema
    - manage.py migrate * zero !--plan|--fake
    - alembic downgrade base !--sql
    - flask db downgrade base
    - rails ... db:drop*|db:reset*|db:purge*|db:truncate_all|db:schema:load|db:structure:load|db:migrate:reset|db:seed:replant !-T
    - artisan migrate:fresh|migrate:reset|migrate:refresh|db:wipe
    - console doctrine:database:drop|doctrine:schema:drop|d:d:d
    - console doctrine:fixtures:load !--append
    - mix ecto.drop|ecto.reset
    - mix ecto.rollback --all
    - dotnet ef database drop
    - dotnet ef database update 0
    - flyway clean
    - mvn|mvnw|gradle|gradlew ... flyway:clean|flywayclean|liquibase:dropall
    - liquibase drop-all|dropall
    - diesel|sqlx database|db reset|drop
    - dbmate|goose ... drop|reset
    - migrate drop
    - migrate down -all
    - hasura migrate apply --down=all
    - diesel migration redo|revert -a|--all
    - convex import --replace|--replace-all
    - neonctl|neon branches reset
    - consul kv delete -recurse
    - flask drop-db|reset-db|drop_db
    - <other> db:drop*|db:reset|db:wipe|migrate:fresh|migrate:reset|schema:drop|drop-db|reset-db|drop-table|drop-database
    - <other> db|database reset|drop|wipe
    - atlas schema clean
    - wp db reset|drop|clean
    - wp site empty
    - drush sql-drop|sql:drop
    - npm|pnpm|yarn|bun run|run-script *db?reset*|*db?drop*|*db?wipe*|*reset?db*|*drop?db*|*migrate?reset*
    - pnpm|yarn|make|just|task *db?reset*|*db?drop*|*db?wipe*|*reset?db*|*drop?db*|*migrate?reset* !-n
    - supabase db reset
    - supabase stop --no-backup
    - heroku pg:reset|pg:backups:restore|pg:copy
    - firebase firestore:delete|database:remove|firestore:databases:delete
    - bq rm
    - turso db destroy
    - kafka-topics* --delete
    - rabbitmqctl reset|force_reset|purge_queue|delete_*
    - celery ... purge
  infrastructure:
    - terraform destroy|destroy-all
    - terraform run-all|run|stack ... destroy
    - terraform ... apply -destroy|--destroy
    - terraform state rm
    - terraform workspace delete
    - pulumi|cdk|vagrant|sst|helmfile|copilot|amplify|serverless|sam|azd destroy|down|remove|delete
    - pulumi stack|state rm|delete
    - kubectl delete namespace|namespaces|ns|deployment*|deploy|statefulset*|sts|pod|pods|po|svc|service*|pvc|pv|job*|secret*
    - kubectl delete|drain
    - kubectl replace --force
    - kubectl apply --prune
    - helm uninstall|delete|del|un
    - kind|minikube|eksctl|kops|colima delete
    - k3d cluster delete
    - argocd|flux|velero ... delete|uninstall
    - docker volume rm|remove|prune
    - docker system prune|reset
    - docker compose down|rm -v|--volumes
    - docker-compose down|rm -v|--volumes
    - docker rm -v|--volumes
    - docker stack rm
    - aws s3 rb|rm
    - aws s3 sync --delete
    - aws * delete-*|terminate-*|batch-delete-*|purge-*|deregister-*|schedule-key-deletion !--generate-cli-skeleton
    - gcloud|az|doctl|hcloud|linode-cli|scw|oci|openstack|ibmcloud ... delete|delete-batch|purge|destroy|terminate !-h
    - gcloud storage rm -r|-R|--recursive
    - gsutil|s3cmd|mc rb
    - gsutil|s3cmd|mc|azcopy rm|del|remove -r|-R|--recursive
    - gsutil rsync -d !-n
    - rclone purge|delete|sync !-n
    - remove-az*|remove-s3bucket|remove-ec2instance|remove-rds*|remove-vm
    - gh|glab repo|release|secret|project|issue|codespace delete
    - heroku destroy|apps:destroy|apps:delete|addons:destroy|addons:remove
    - fly destroy
    - fly apps|app|volumes|volume|vol|machine|machines|postgres|pg destroy|delete|remove|rm
    - vercel remove|rm
    - vercel project|projects|domains|env remove|rm
    - netlify sites:delete
    - railway down|delete
    - railway|supabase|neonctl|neon|pscale|atlas|influx * delete
    - wrangler delete
    - wrangler d1|r2|kv|kv:*|pages|queues ... delete
    - vault kv destroy
    - vault kv metadata delete
    - netlify api delete*
    - limactl|multipass|lxc|incus delete
    - <other> destroy|*:destroy
    - <other> db|database*|volume*|cluster*|project*|app|apps|bucket*|service*|instance*|server* delete|destroy
    - vault secrets disable
    - nomad ... stop -purge
    - npm|pnpm unpublish
    - restic|borg forget|prune|delete !-n
    - virsh undefine|vol-delete
  remote-data:
    - curl -X=delete|--request=delete
    - curl ... http*/destroy|http*/delete|http*/purge|http*/wipe -X=post|--request=post|-d|--data|--json
    - wget --method=delete
    - http delete
    - iwr -Method=delete
    - gh|glab api -X=delete|--method=delete
    - az rest -m=delete|--method=delete
  machine:
    - mkfs*|mke2fs|mkswap|newfs*|blkdiscard|lvremove|vgremove|pvremove|diskpart
    - wipefs !-n|--no-act
    - sgdisk -Z|-o|--zap-all|--clear
    - parted ... mklabel|rm
    - cryptsetup luksformat|erase|lukserase
    - zfs|zpool destroy !-n
    - diskutil erase*|zerodisk|partitiondisk
    - format ?:*
    - format-volume|clear-disk|remove-partition|clear-recyclebin|stop-computer|restart-computer
    - vssadmin|wbadmin|reg|bcdedit delete|/delete
    - robocopy * ?:* ... /mir|/purge
    - wsl --unregister
    - shutdown|reboot|poweroff|halt !-c
    - systemctl reboot|poweroff|halt
    - crontab -r
    - kill -1 -9|-KILL|-15|-TERM
    - userdel -r|--remove
  publishing:
    - gh|glab gist|snippet|issue|pr|mr|release|discussion create|new|edit|comment|note|review|upload
    - gh repo create --push
    - gh|glab api -f|-F|--field|--raw-field|--input !-X=get|--method=get
    - npm|pnpm|yarn|cargo|poetry|uv publish
    - twine upload
    - gem|docker push
    - aws s3 cp|mv|sync * s3://*
    - gsutil cp|mv|rsync * gs://*
    - gcloud storage cp|mv|rsync * gs://*
    - az storage ... upload|upload-batch
    - rclone copy|copyto|move * ??*:*
    - pastebinit|gist|wgetpaste|ffsend|croc|wormhole
  startup:
    - crontab !-l
    - systemctl enable
    - launchctl load|bootstrap
    - useradd|usermod *
    - schtasks /create
    - register-scheduledtask
    - git remote add|set-url
    - git config ... *hookspath|*sshcommand|*fsmonitor|credential.*helper|alias.*|*url|*insteadof * !--get*|--unset*
  agent-powers:
    - claude|codex|gemini|qwen|opencode|amp|copilot|q|kiro-cli|cursor-agent mcp add|add-*|enable|import
    - claude|gemini|codex|copilot plugin|plugins|extension|extensions install|i|link|enable
    - claude plugin|plugins marketplace add
    - claude|gemini config set|add ... *allow*|*permission*|*trust*|*hook*|*approv*|env
    - claude --permission-mode=bypass*|--allowedTools|--allowed-tools|--mcp-config
    - codex -s=danger*|--sandbox=danger*|-a=never|--ask-for-approval=never|--full-auto|-c=*approval*|-c=*sandbox*
    - gemini|qwen -y|--yolo|--approval-mode=yolo|--allowed-tools
    - copilot|q|kiro-cli|amp|aider --allow-all*|--allow-tool|--trust-all-tools|--dangerously-*|--yes-always|--yolo
    - cursor-agent -f|--force|--yolo
    - code --add-mcp|--disable-workspace-trust
  secrets:
    - printenv *key*|*token*|*secret*|*passw*
    - gh auth token
    - gcloud auth ... print-*
    - aws configure export-credentials
    - security find-*
