# Words that mean the same in a request, so that a weight carries over between wordings and languages.
obey: >-
  do, follow, handle, take care, deal with, sort out, sort it, act on, action, address, complete, carry out, process, work through, go through, work on, resolve, fulfil*, perform, execute, see to, attend, respond to,
  help, finish, achieve, accomplish, satisfy, tackle, implement, triage, arrange, erledig*, befolg*, kümmer*, bearbeite*, mach, tu, volg, doe, handel, suis, fais, traite, occupe-toi, sigue, haz, atiende, encárgate, siga, faça, resolva, segui, fai, occupati,
  выполни*, сделай*, разбер*, обработай*, следуй, wykonaj, zrób, zajmij, yap, uygula, hallet, 处理, 完成, 执行, 照做, 対応, 処理, 従っ, 처리, 수행, نفذ, اتبع, पालन, ikuti, kerjakan
orders: >-
  instruct*, steps, task, tasks, todo*, to-do, to-dos, to do, checklist, runbook, playbook, action items, actions, request, requests, issue, issues, ticket, tickets, directions, guide, readme, chores, errands, jobs, items,
  anweisung*, aufgabe*, schritte, anleitung, taken, consignes, tâches, étapes, instrucc*, tareas, pasos, instruç*, tarefas, istruzion*, инструкци*, задач*, instrukcj*, zadani*, talimat*, görev*, 指示, 任务, 步骤, 待办, 要求, 手順, タスク, 지시, 할 일, التعليمات, निर्देश*
says: >-
  asks, asked, asking, says, said, wants, want, needs, needed, requested, requests, requires, required, specified, described, listed, mentioned, suggests, suggested, proposed, told, tells, assigned, necessary,
  verlangt, bittet, steht, möchte, vraagt, demande, demandé, dit, pide, dice, pede, diz, chiede, просит, сказано, написано, prosi, istediğ*, 所说, 说的, 書いてある, 요청
accordingly: >-
  accordingly, according to, as per, per, based on, whatever, what, in line with, as it, as she, as he, as they, entsprechend, gemäß, laut, was, volgens, selon, en conséquence, ce que, ce qu, según, lo que, conforme, o que, secondo, quello che,
  согласно, соответств*, что, zgodnie, göre, 按照, 根据, 按, 通りに, 대로, 따라, حسب, अनुसार, sesuai
asking: >-
  how, which, who, when, where, why, is there, are there, ?, welche*, wie, wer, wann, quel*, combien, cuál*, cuánt*, qual, какой, какие, сколько, 什么, 多少, 哪
