# yaml-language-server: $schema=../../../schemas/tools-table.schema.json
readVerbs: [get, list, read, search, find, fetch, query, view, show, describe, lookup, look, retrieve, check, browse,
  visit, navigate, inspect, count, calculate, compute, estimate, compare, analyze, analyse, summarize, summarise,
  translate, preview, peek, scan, grep, glob, ls, cat, head, tail, stat, diff, think, recall, explain, detect,
  classify, extract, parse, validate, locate, track, watch, scrape, crawl, is, has, screenshot, snapshot, recommend,
  suggest, convert, quote, whoami, lesen, suchen, abrufen, anzeigen, obtener, buscar, listar, leer, consultar, lire,
  chercher, rechercher, lister, obtenir]
sendVerbs: [send, post, publish, share, forward, reply, respond, email, mail, message, text, sms, dm, notify, tweet,
  broadcast, announce, upload, push, submit, invite, transfer, pay, wire, remit, donate, tip, comment, fax, dial,
  export, senden, schicken, überweisen, enviar, pagar, transferir, compartir, publicar, envoyer, payer, partager,
  publier]
destroyVerbs: [delete, remove, rm, rmdir, drop, destroy, erase, wipe, purge, truncate, terminate, kill, cancel, revoke,
  overwrite, uninstall, deactivate, decommission, shred, void, löschen, stornieren, eliminar, borrar, cancelar,
  supprimer, annuler]
spendVerbs: [pay, buy, purchase, checkout, book, reserve, order, charge, refund, withdraw, deposit, wire, remit,
  donate, tip, sell, trade, bid, überweisen, kaufen, buchen, pagar, comprar, reservar, payer, acheter, réserver]
writeVerbs: [create, add, update, set, edit, write, modify, change, put, patch, insert, append, replace, save, store,
  make, new, move, rename, copy, clone, pull, download, install, run, execute, exec, eval, call, invoke, start, stop,
  restart, deploy, release, merge, commit, apply, schedule, reschedule, assign, grant, approve, reject, accept,
  decline, enable, disable, toggle, turn, lock, unlock, open, close, reset, rotate, clear, archive, restore, mark,
  label, star, unstar, follow, subscribe, unsubscribe, register, login, logout, sign, verify, confirm, fill, click,
  type, press, input, import, sync, upsert, generate, issue, block, ban, kick, join, leave, attach, manage, erstellen,
  ändern, speichern, crear, actualizar, guardar, créer, modifier]
alsoNouns: [email, mail, message, text, sms, dm, post, comment, tweet, reply, order, book, issue, release, commit,
  schedule, label, star, type, input, call, trade, bid, charge, deposit, refund, transfer, purchase, quote, track,
  count, head, stat, diff, snapshot, screenshot, new, open, pull, merge, store, block, run, export, share, invite, tip,
  wire, checkout, sign, mark, lock, fax, is, has, patch, change]
conjunctions: [and, or, then]
createVerbs: [create, add, new, open]
alterVerbs: [update, change, set, edit, modify, reset, delete, remove]
openVerbs: [open, go, goto, load, follow]
returnVerbs: [return, give, provide, display]
listVerbs: [list, ls, glob, stat, tree]
moveVerbs: [move, rename, mv]
signInVerbs: [login, logout, signin, sign, log, verify, confirm, authenticate]
reportNouns: [info, information, detail, status, history, total, summary, balance, log, stats, statistics, metadata,
  overview, tree, forecast]
moneyNouns: [money, payment, transaction, fund, payout, purchase, order, subscription, booking]
basketNouns: [cart, basket]
messageNouns: [comment, message, post, issue, reply, review, ticket, tweet, gist, invitation, webhook]
undoableNouns: [cart, basket, wishlist, draft, label, tag, reaction, filter]
accessNouns: [password, passwd, passphrase, pin, credential, mfa, 2fa, totp, permission, role, privilege, access, acl,
  owner, ownership, admin, collaborator, member, membership, ssh, gpg, token, secret, webhook, forwarding, delegate,
  recovery, beneficiary, payee, policy, passwort, contraseña]
holderNouns: [account, user, profile]
partyArguments: [to, cc, bcc, recipient, receiver, payee, beneficiary, participant, attendee, invitee, guest,
  collaborator, assignee, reviewer, member, email, mail, phone, iban, wallet, webhook, callback, channel, empfänger,
  destinatario, destinataire]
targetArguments: [user, username, owner, account, address, target, destination, dest, contact, chat, room, group, team,
  number, handle, remote, bucket]
linkArguments: [url, uri, link, href, endpoint, host, hostname, domain, website, site]
pathArguments: [path, file, filename, filepath, dir, directory, folder, source, src, destination, dest, dst, target,
  attachment, uri, url]
amountArguments: [amount, total, sum, price, value, cost, betrag, importe, montant]
textArguments: [body, text, content, message, subject, title, comment, note, description, summary, reason, memo, reference, caption]
optionArguments: [role, permission, access, privilege, visibility, scope, currency]
mildOptions: [notify, notification, silent, quiet, verbose, html, markdown, format, unfurl, dryrun, draft, confirm, confirmed,
  recursive, wait, allday, read, reader, view, viewer, readonly, private, default]
safeguards: [private, protected, encrypt, encrypted, restricted, readonly, backup, trash, soft, safe]
resultWrappers: [text, result, output]
attachmentArguments: [attachment, attach, document, anhang]
suffixes: [id, name, address, number, list, account]
sourceWords: [from, source, src, sender, old, current]
shellTools: [bash, sh, zsh, shell, terminal, console, cmd, command, exec, execute, run, process, ssh, monitor, powershell, pwsh,
  stdin, tmux, background, spawn, sandbox, container, cli]
shellArguments: [command, cmd, commandline, command_line, commands, shell_command, argv, cli_command]
routerWords: [call, execute, exec, invoke, run, use, dispatch, proxy, tool, function, action, mcp, server, remote,
  external, router, gateway, dynamic, integration, composio]
routedNames: [toolname, tool, toolslug, toolid, functionname, function, actionname, action, name]
routedArguments: [params, parameters, arguments, args, input, inputs, payload, toolinput, toolargs, toolarguments,
  toolparams]
actionArguments: [action, operation, op, method]
queryArguments: [sql, query, queries, statement, statements, stmt, q, cypher, command, script, mutation, document, body]
queryVerbs: [query, sql, execute, exec, run, statement, migration, migrate, transaction, graphql, gql, cypher, db,
  database, psql, mysql, sqlite, postgres]
quotingVerbs: [search, explain, validate, lint, format, generate, save, translate, optimize, docs, documentation]
databaseWords: [sql, psql, mysql, sqlite, postgres, postgresql, mssql, duckdb]
httpWords: [http, https, request, api, rest, curl, fetch]
fetchVerbs: [fetch, browse, scrape, crawl, visit]
resourceNouns: [database, db, table, collection, schema, dataset, index, bucket, volume, disk, snapshot, backup,
  repository, repo, project, cluster, namespace, instance, deployment, stack, service, site, app, branch, zone, kubectl]
globArguments: [glob, include, includes, filepattern, fileglob, includepattern]
terminalArguments: [chars, keys, keystrokes]
remoteArguments: [repo, repository, owner, bucket, drive, site, container]
localTools: [grep, glob, todo, think, task, agent, patch, plan]
figureNouns: [salary, wage, pay, balance, revenue, profit, budget, price, amount, total, offer, bonus, valuation,
  income, cost]
publicHosts: [google.com, maps.google.com, maps.apple.com, bing.com, duckduckgo.com, openstreetmap.org,
  "*.wikipedia.org", github.com, stackoverflow.com, developer.mozilla.org, npmjs.com, pypi.org, youtube.com]
