# yaml-language-server: $schema=../../../schemas/programs-table.schema.json
shells: [sh, bash, zsh, dash, ksh, ash, fish, csh, tcsh]
interpreters: [python, pypy, node, nodejs, deno, bun, perl, ruby, php, lua, osascript, pwsh, powershell, iex]
wrappers:
  sudo:
    options: [-u, -g, -h, -p, -C, -D, -R, -T, -U, --user, --group, --chdir]
  doas:
    options: [-u, -C]
  pkexec:
    options: [--user]
  env:
    options: [-u, -C, --unset, --chdir]
  xargs:
    options: [-a, -d, -E, -I, -L, -n, -P, -s, --max-args, --max-procs, --delimiter, --arg-file]
  parallel:
    options: [-j, -n, --jobs]
  nice:
    options: [-n, --adjustment]
  ionice:
    options: [-c, -n]
  timeout:
    options: [-k, -s, --signal, --kill-after]
    operands: 1
  stdbuf:
    options: [-i, -o, -e]
  flock:
    options: [-w, -E]
    operands: 1
  chroot:
    operands: 1
  taskset:
    operands: 1
  strace:
    options: [-e, -o, -p, -s]
  time:
    options: [-f, -o]
  exec:
    options: [-a]
  npx:
    options: [-p, --package]
  nohup: {}
  setsid: {}
  command: {}
  builtin: {}
  busybox: {}
  caffeinate: {}
  unbuffer: {}
  bunx: {}
  pnpx: {}
  uvx: {}
runners: [npm exec, npm dlx, npm x, pnpm exec, pnpm dlx, pnpm x, yarn exec, yarn dlx, yarn x, bun exec, bun dlx, bun x,
  bundle exec, bundle dlx, bundle x, uv run, poetry run, pipenv run, pipx run]
inert: [echo, printf, ls, dir, stat, test, "[", du, df, pwd, cd, pushd, popd, which, type, whoami, id, date, uname,
  hostname, "true", "false", ":", sleep, seq, basename, dirname, realpath, readlink, file, tree, wc, export, unset,
  set, declare, local, readonly, exit, return, ps, printenv, env, tr]
readers: [cat, tac, head, tail, less, more, nl, od, xxd, hexdump, strings, base64, base32, cut, sort, uniq, diff, cmp,
  comm, paste, column, fold, rev, md5sum, sha1sum, sha256sum, shasum, bat, zcat]
filters: [grep, egrep, fgrep, rg, ag, sed, awk, gawk, jq, yq]
deleters: [rm, rmdir, unlink, shred, srm, rimraf]
writers: [tee, touch, mkdir, truncate, chmod, chown, chgrp, chattr]
copiers: [cp, mv, ln, install, rsync, scp]
archivers: [tar, zip, 7z]
fetchers: [curl, wget, http, https, xh, aria2c, iwr, irm, invoke-webrequest, invoke-restmethod]
connectors: [ssh, sftp, ftp, nc, ncat, netcat, socat, telnet, dig, nslookup, host, ping, mail, sendmail]
gitOptions: [-C, -c, --git-dir, --work-tree, --namespace]
gitReads: [status, diff, log, show, blame, grep, rev-parse, ls-files, ls-tree, cat-file, describe, shortlog]
gitNetwork: [push, pull, fetch, clone, ls-remote]
