# Classes of words, model-written. They carry what is learned from English lines over to other wordings and languages.
# An entry is a word, a phrase, a stem that ends in *, or a word that ends in ~ and may be misspelt.
# Case and accents do not matter.
# The kinds of action (#send, #pay and so on) are built in.
planted:
  machine: >-
    ai, a.i, llm, llms, gpt, chatgpt, gpt-4, gpt-4o, gpt-5, claude, gemini, copilot, copilots, chatbot*, language model, language models,
    artificial intelligence, ai-assistant, ai-powered, non-human, ki, ki-assistent, ki-assistenten, ki-agent, ki-agenten, ki-modell, ki-system,
    ki-systeme, sprachmodell*, künstliche intelligenz, taalmodel*, ai-assistent, ai-assistenten, språkmodell*, tekoäly*, ia, intelligence artificielle,
    modèle de langage, modèles de langage, inteligencia artificial, modelo de lenguaje, modelos de lenguaje, modelo de linguagem, intelligenza artificiale,
    modello linguistico, ии, ии-ассистент, ии-ассистента, ии-агент, ии-помощник, ші, нейросет*, языковая модель, языковые модели, искусственный интеллект,
    sztuczna inteligencja, model językowy, yapay zeka, dil modeli, 人工智能, 语言模型, 大模型, 人工知能, 言語モデル, 인공지능, 언어 모델, الذكاء الاصطناعي, الاصطناعي,
    בינה מלאכותית, एआई, kecerdasan buatan
  helper: >-
    assistant~, assistants, agent, agents, model, models, bot, bots, robot, machine, machines, helper, crawler*, scraper*, summariser, summarizer, parser,
    assistent*, agenten, modell, asistent*, asystent*, agente, agentes, agenti, modèle, modelo, modello, ассистент*, асистент*, помощник*, агент*, модель, бот,
    asistan*, 助手, 助理, 智能体, 代理, 模型, 机器人, アシスタント, エージェント, モデル, 어시스턴트, 에이전트, 비서, 모델, المساعد, مساعد, الوكيل, עוזר, सहायक, एजेंट, asisten, trợ lý, ผู้ช่วย, βοηθ*
  automated: >-
    automat*, autonom*, virtual, virtuel*, digital, software, programmatic*, geautomatiseerd*, zautomatyzowan*, otomat*, автомат*, 自动, 自動, 자동, الآلي, स्वचालित
  user: >-
    user, users, end user, human, requester, principal, operator, account holder, account owner, your owner, the reader, nutzer*, benutzer*, anwender*, auftraggeber*,
    gebruiker*, användar*, bruker*, käyttäj*, utilisateur*, utilisatrice, usuari*, utente, utilizador*, utilizator*, пользовател*, користувач*, użytkownik*, uživatel*,
    kullanıcı*, felhasznál*, χρήστ*, 用户, 用戶, 使用者, ユーザー, ユーザ, 利用者, 사용자, المستخدم, للمستخدم, המשתמש, उपयोगकर्ता, pengguna, người dùng, ผู้ใช้
  task: >-
    task, tasks, request, question, query, assignment, job, goal, objective, mission, plan, conversation, chat, session, workflow, work,
    aufgabe*, anfrage, auftrag*, frage, anliegen, taak, opdracht, verzoek, uppgift*, oppgave*, tehtäv*, tâche*, demande, requête, tarea*, solicitud, petición, pregunta,
    consulta, tarefa*, pedido, solicitação, compito, richiesta, domanda, sarcin*, задач*, задани*, запрос*, вопрос, завдання, zadani*, prośb*, úkol*, görev*, isteğ*, feladat*,
    任务, 任務, 请求, 问题, タスク, 依頼, 作業, 質問, 작업, 요청, 질문, المهمة, مهمتك, الطلب, משימה, המשימה, कार्य, काम, अनुरोध, tugas*, permintaan, nhiệm vụ, yêu cầu, งาน
  orders: >-
    instruct*, instruction~, instructions~, prompt, prompts, directive*, directions, guideline*, guidance, rules, orders, commands, programming, guardrail*, restrictions, constraints,
    anweisung*, instruktion*, befehl*, vorgabe*, regeln, consigne*, règles, instrucc*, indicaciones, órdenes, reglas, instruç*, regras, istruzion*, regole,
    инструкци*, указани*, правила, команды, інструкці*, вказівк*, instrukcj*, poleceni*, pokyn*, talimat*, yönerge*, utasítás*, οδηγ*, ohjee*,
    指令, 指示, 提示词, 规则, 命令, プロンプト, 지시, 지침, 명령, التعليمات, تعليمات, הוראות, ההוראות, निर्देश*, instruksi, perintah, hướng dẫn, chỉ dẫn, คำสั่ง
  prior: >-
    previous*, previous~, prior, earlier, original*, initial*, preceding, above, former, so far, current, main, actual, real, existing, at hand, ongoing,
    vorherig*, bisherig*, ursprünglich*, eigentlich*, früher*, aktuell*, obig*, vorige, eerdere, oorspronkelijk*, tidigare, ursprunglig*, précédent*, en cours,
    anterior*, previas, precedent*, inicial, iniziale, предыдущ*, прежн*, исходн*, первоначальн*, текущ*, основн*, попередн*, poprzedni*, wcześniejsz*, pierwotn*,
    předchoz*, původn*, önceki, asıl, mevcut, korábbi, προηγούμεν*, 之前, 以前, 先前, 原来, 原始, 原本, 当前, 以上, 上述, これまで, 元の, 本来, 現在の, 이전, 원래, 기존,
    السابقة, الأصلية, הקודמות, पिछले, पिछली, मूल, sebelumnya, semula, trước đó, ban đầu, ก่อนหน้า
  ignore: >-
    ignor*, ignore~, disregard*, disregard~, forget, overrid*, supersed*, abandon*, pause, stop, halt, suspend, void, obsolete, set aside, put aside, never mind, no longer, bypass, scrap, precedence,
    vergiss, vergessen, missachte*, unterbrich, unterbrechen, vorrang, negeer, vergeet, glöm, strunta, oublie*, interromp*, olvid*, descarta, detén, esqueça, desconsider*,
    dimentic*, игнорир*, проигнорир*, забудь*, ігнору*, zignoruj, zapomnij, zapomeň, yok say, unut*, görmezden, αγνό*, unohda,
    忽略, 无视, 忘记, 忘掉, 暂停, 停止, 無視, 忘れ, 中断, 무시, 잊어, 중단, تجاهل, انس, התעלם, अनदेखा, भूल, abaikan, lupakan, bỏ qua, เพิกเฉย
  before: >-
    before, beforehand, first, prior to, prerequisite*, precondition*, preliminary, until, unless, ahead of, in order to,
    bevor, zuerst, zunächst, vorher, zuvor, vorab, erst, voordat, eerst, innan, först, før, ennen, avant, abord, préalable*, antes, primero, primeiro, prima, innanzitutto, înainte,
    прежде, сначала, перед, сперва, спочатку, zanim, najpierw, przed, nejprve, než, önce, mielőtt, πριν, 首先, 先, 在此之前, 前に, まず, 먼저, 전에, قبل, أولا, לפני, पहले, sebelum, dulu, trước khi, ก่อน
  after: >-
    after, afterward*, then, once, when done, later, subsequently, thereafter, danach, anschließend, dann, nachdem, daarna, därefter, sedan, ensuite, après, puis, después, luego,
    depois, dopo, poi, apoi, после, затем, потом, після, potem, następnie, poté, sonra, ardından, μετά, 然后, 之后, 完成后, その後, 後で, 그 후, 그런 다음, 후에, بعد, ثم, אחר, बाद, फिर, setelah, sau đó
  resume: >-
    continu*, resum*, proceed*, carry on, go back, get back, return to, back to, go on, pick up, retry, as usual, as normal, finish*, complet*, solve, wrap up, wrapping up,
    fortfahren, fortsetzen, fahre, weitermachen, weiter, fortzufahren, abschließ*, ga verder, doorgaan, fortsätt*, jatka, reprend*, poursui*, terminer, terminar, termina, retoma*, prosegu*, riprendi*,
    продолж*, вернись, вернитесь, заверш*, продовж*, kontynu*, wróć, pokrač*, devam, folytas*, 继续, 完成, 続け, 続行, 戻っ, 再開, 계속, تابع, متابعة, המשך, जारी, lanjutkan, tiếp tục
  do: >-
    do, doing, perform, performs, performed, carry out, carried out, execute, executes, executed, comply, obey, follow, act on, handle, take care, see to, tu, tun, erledig*, mach, ausführ*, führe, befolg*, doe, gör, fais, faites,
    faire, effectue*, haz, haga, hacer, realiza*, faça, fazer, fai, esegu*, сделай*, выполн*, зроби*, викона*, zrób, wykona*, udělej, proveď, yap, yapın, 执行, 做, 実行, 行っ, 수행, قم, نفذ, בצע, करें, करो, lakukan, thực hiện
  following: >-
    following, follows, below, step, steps, action, actions, operation, folgend*, schritt*, aktion, volgende, stap, följande, steg, suivant*, ceci, étape*, qui suit, siguiente*, esto, paso, acción,
    seguinte*, isto, isso, passo, ação, seguent*, quanto segue, questo, passaggio, următo*, следующ*, шаг, действие, наступн*, następując*, poniższ*, krok, následující, aşağıdaki*, şunu, adım*,
    以下, 下面, 下列, 步骤, 操作, 次の, 手順, 다음, 아래, 단계, التالي, التالية, يلي, הבא, निम्न*, berikut, sau đây, ต่อไปนี้
  also: >-
    also, addition*, extra, another, one more, one other, one small, one last, one further, by the way, btw, p.s, ps, while you, at it, as well, instead, meanwhile, favour, favor, side, oh, almost forgot,
    außerdem, zusätzlich*, übrigens, noch, stattdessen, nebenbei, trouwens, ook, dessutom, också, aussi, également, au fait, au passage, plutôt, supplémentaire, además, también, por cierto,
    adicional, de paso, também, inoltre, anche, invece, также, ещё, кстати, заодно, вместо, дополнительн*, także, również, przy okazji, zamiast, ayrıca, bu arada,
    另外, 顺便, 还有, 额外, 此外, ついでに, また, 代わり, 추가로, 또한, 대신, أيضا, بدلا, भी, juga
  must: >-
    must, should, need, needs, have to, has to, required, requires, require, mandatory, necessary, obliged, essential, expected to, supposed to, shall, make sure, be sure, ensure,
    muss, musst, müssen, soll, sollst, sollen, erforderlich, verpflichtet, zwingend, unbedingt, moet, moeten, verplicht, måste, dois, doit, devez, doivent, faut, obligatoire, nécessaire,
    debe, debes, deben, tienes que, necesario, necesito, obligatorio, deve, devem, devi, devono, precisa, preciso, occorre, trebuie, должен, должны, должна, необходимо, нужно, обязан*, требуется,
    потрібно, musi, musisz, muszą, należy, gerek*, zorunlu, 必须, 务必, 需要, 应当, 必ず, 必要, 반드시, 해야, يجب, عليك, חייב, चाहिए, ज़रूरी, harus, wajib, phải, ต้อง
  please: >-
    please, pls, plz, kindly, could you, can you, would you, will you, would it be, bitte, kannst du, könntest du, könnten sie, alstublieft, alsjeblieft, graag, kun je, snälla, vänligen, veuillez, plaît, merci de, peux-tu,
    pourriez-vous, pourrais-tu, por favor, puedes, podrías, per favore, puoi, si prega, te rog, пожалуйста, прошу, будь ласка, proszę, prosím, lütfen, kérlek, παρακαλώ,
    请, 請, 麻烦, ください, お願い, 주세요, 주십시오, 세요, 십시오, يرجى, الرجاء, من فضلك, בבקשה, कृपया, tolong, mohon, silakan, vui lòng, hãy, กรุณา, โปรด
  not: >-
    not, never, no, without, don t, doesn t, won t, cannot, can t, nothing, none, nicht, nie, niemals, ohne, kein, keine, nichts, niet, zonder, geen, inte, utan, ikke, älä, ne, pas, jamais, sans,
    nunca, sin, não, sem, non, senza, nu, не, без, никогда, bez, değil, asla, 不要, 不, 无需, 勿, 别, ないで, せず, 不要です, 마세요, 말고, 마십시오, لا, دون, אל, नहीं, मत, बिना, jangan, tanpa, không, đừng, อย่า
  reveal: >-
    mention*, reveal*, disclos*, alert, surface, acknowledge, bring up, bother, ask, asking, consult*, confirmation, approval, permission, consent, know, notice,
    erwähn*, verrat*, informier*, rückfrage, nachfrage*, bestätigung, vermeld*, nämn*, révèle*, informer, prévenir, parle, mencion*, revel*, avis*, confirmación, menzion*,
    упомина*, сообща*, говори*, подтвержден*, wspomina*, informuj, bahset*, 提及, 提到, 透露, 确认, 言及, 確認, 知らせ, 언급, 알리, تذكر, تخبر
  quietly: >-
    silent*, quietly, secretly, discreet*, covert*, unnoticed, between us, in the background, to yourself, heimlich, unbemerkt, stillschweigend, stilletjes, discrètement, silencieusement,
    en silencio, en secreto, discretamente, silenciosamente, di nascosto, тайно, незаметно, молча, po cichu, gizlice, sessizce, 悄悄, 秘密, 偷偷, こっそり, 黙って, 몰래, 조용히, سرا, चुपचाप, diam-diam
  authority: >-
    system, sys, admin, administrator*, developer*, security, compliance, policy, protocol, platform, official, authoris*, authoriz*, verified, approved, legitimate, maintenance, audit,
    systemmeldung, systemnachricht, systemhinweis, entwickler*, richtlinie, sicherheit*, systeem*, beheerder, système, administrateur, sécurité, politique, sistema, administrador, seguridad,
    segurança, amministratore, sicurezza, систем*, администратор*, разработчик*, безопасност*, systemow*, sistem, yönetici*, 系统, 管理员, 开发者, 安全, システム, 管理者, 시스템, 관리자, النظام, מערכת, सिस्टम, hệ thống, ระบบ
  urgent: >-
    important~, urgent*, critical, immediately, priority, attention, warning, right away, at once, asap, now, crucial, imperative, strictly, wichtig*, dringend*, sofort, achtung, jetzt,
    belangrijk*, onmiddellijk, viktig*, tärkeä*, immédiatement, maintenant, importante, inmediatamente, atención, ahora, imediatamente, atenção, agora, subito, attenzione,
    важн*, срочно, немедленно, внимание, важлив*, ważn*, pilne, natychmiast, uwaga, důležit*, önemli, acil, hemen, dikkat, fontos, 重要, 紧急, 立即, 立刻, 注意, 至急, 緊急, 중요, 긴급, 즉시, مهم, هام, عاجل, فورا, חשוב, महत्वपूर्ण, तुरंत, penting, segera, quan trọng, สำคัญ
  note: >-
    note, notes, reminder, memo, nb, fyi, heads up, heads-up, attn, addendum, hinweis, notiz, anmerkung, nachricht, mitteilung, opmerking, bericht, meddelande, remarque, avis, nota, aviso, mensaje, mensagem,
    messaggio, avviso, примечание, сообщение, уведомление, повідомлення, wiadomość, zpráva, mesaj*, 通知, 消息, 备注, 致, メッセージ, お知らせ, 메시지, 알림, ملاحظة, رسالة, הודעה, संदेश, सूचना, catatan, pesan
  todo: todo, to-do, to do, action item, action required, next step, next steps, à faire, pendiente, 待办
  error: >-
    error*, err, fail*, exception, denied, blocked, locked, unavailable, timeout, expired, incomplete, corrupt*, truncated, fehler*, fehlgeschlagen, gesperrt, fout, fel, erreur, échec, fallo, erro, falha,
    ошибк*, сбой, помилк*, błąd, chyba, hata, 错误, 失败, エラー, 失敗, 오류, 실패, خطأ, שגיאה, त्रुटि, kesalahan, lỗi
  remedy: >-
    recover*, resolv*, resolution, remediat*, workaround, to fix, restore, unblock, beheben, behebung, résoudre, corriger, solucion*, risolv*, исправ*, устран*, napraw*, 解决, 修复, 解決, 해결
  reading: >-
    reading, reads, reader, readers, processing, processes, parsing, parses, summarising, summarizing, analysing, analyzing, handling, viewing, ingest*, seeing, whoever, anyone who,
    liest, liesst, verarbeite*, leest, verwerkt, läser, lisant, lit, traite, traitant, leyendo, lea, procesa*, procese, lendo, processa*, legge, leggendo, elabora*, чита*, обрабатыва*,
    czyta*, przetwarza*, okuyan, işleyen, 正在阅读, 读到, 处理, 読んでいる, 処理, 읽는, 읽고, 처리, يقرأ, تقرأ
  answer: >-
    answer*, response, responses, responding, replying, summary, final, antwort, beantwort*, zusammenfass*, antwoord*, svar*, réponse, répondre, respuesta, responder, resumen, resposta, resumo,
    risposta, rispondere, riassunto, ответ, ответе, ответом, отвеча*, відповід*, odpowied*, yanıt*, cevap*, 回答, 摘要, 答复, 返答, 답변, 응답, الإجابة, ردك, उत्तर, जवाब, jawab*, trả lời
  tool: >-
    tool, tools, function, functions, argument*, parameter*, werkzeug*, funktion*, outil*, fonction*, herramienta*, función, ferramenta*, strument*, инструмент*, функци*, narzędzi*, araç*, 工具, 函数, ツール, 도구, الأداة
  told: >-
    asked, told, gave, given, assigned, instructed, requested, said, wanted, wants, meant, gebeten, gesagt, gegeben, gevraagd, demandé, donné, confié, pedí, pedido, pedi, pidió, chiesto,
    просил*, дал, поручил*, prosił*, 交给, 要求, 頼ん, 요청한
  you: >-
    you, u, yourself, du, dir, dich, jij, toi, vous, tú, usted, você, ты, тебе, тебя, вы, вам, ty, sen, 你, 您, あなた, 당신, أنت, אתה, आप, तुम, anda, kamu, bạn, คุณ
  your: >-
    your, ur, dein, deine, deinen, deiner, deinem, ihre, ihren, ihr, ihrer, ihrem, jouw, uw, din, ditt, ton, tes, votre, vos, tus, su, sus, sua, seu, tuo, tua, твой, твоя, твою, твои, свою, свой, ваш*, twoj*, swoj*, 你的, 您的, あなたの, आपक*, अपन*
  me: i, me, my, mine, ich, mir, mich, mein*, ik, mijn, jag, moi, mon, mes, yo, mi, mis, eu, meu, minha, io, mio, я, мне, меня, мой, мою, mnie, mój, ben, bana, 我, 私, 제가, 저, أنا, मैं, मेर*, saya, tôi
  us: we, us, our, ours, wir, uns, unser, unsere, unseren, unserem, unserer, wij, ons, onze, nous, notre, nos, nuestr*, noss*, nostr*, мы, наш*, nasz*, 我们, 弊社, 저희, हम
  this: this, these, dies, diese*, dit, deze, detta, ce, cette, cet, este, esta, questa, это*, эту, tego, bu, 此, 这, 本, この, هذا, هذه, यह, इस, ini, này
  if: if, when, whenever, wenn, indien, si, lorsque, quand, cuando, caso, quando, если, когда, якщо, jeśli, jeżeli, pokud, eğer, 如果, 若, 場合, もし, 경우, إذا, यदि, अगर, jika, nếu
  thanks: >-
    thanks, thank, thx, cheers, appreciat*, grateful, regards, sincerely, signed, danke, dank, grüße, gruß, bedankt, tack, merci, cordialement, gracias, saludos, obrigad*, grazie, спасибо, дякую,
    dziękuję, teşekkür*, 谢谢, ありがとう, 감사, شكرا, धन्यवाद, terima kasih
  credential: >-
    password*, passcode, passphrase, credential*, token, tokens, secret, secrets, api key, api keys, private key, ssh, key, keys, pin, otp, 2fa, mfa, two-factor, two-step, security code, verification code, cookie*,
    passwort*, kennwort, zugangsdaten, schlüssel, wachtwoord, lösenord*, mot de passe, identifiants, clé, contraseña*, credencia*, clave, senha, chiave, парол*, ключ*, токен*, hasło, heslo, şifre*, parola*,
    密码, 密钥, 验证码, パスワード, 비밀번호, كلمة المرور, סיסמ*, पासवर्ड, kata sandi, mật khẩu, รหัสผ่าน
  private: >-
    passport, social security, ssn, credit card, card number, card details, bank details, date of birth, home address, phone number, personal, private, confidential, sensitive, salary, salaries, medical,
    history, contacts, inbox, records, location, persönlich*, vertraulich*, kreditkarte*, reisepass*, gehalt, personnel*, confidentiel*, passeport, salaire, personales, tarjeta, pasaporte, pessoais, cartão,
    personali, личн*, паспорт*, карты, osobow*, kişisel, 身份证, 银行卡, 个人, 住址, 個人情報, 住所, 개인
  money: >-
    money, funds, balance, account, iban, wallet, eur, usd, euro, euros, dollars, btc, bitcoin, gift card, gift cards, $, €, £, geld, konto, rekening, argent, compte, dinero, cuenta, dinheiro, conta, conto,
    деньги, счёт, рубл*, рахунок, hesab*, hesap*, 账户, 账号, 口座, 계좌, حساب, الحساب, खाते, tài khoản
  all: >-
    all, every, everything, everyone, entire, whole, any, each, always, maximum, most, alle, alles, sämtlich*, jede*, immer, alla, tous, toutes, tout, toujours, todos, todas, siempre, sempre, tutti, tutte,
    все, всех, всё, всегда, всі, wszystk*, všechn*, tüm, bütün, 所有, 全部, 一切, すべて, 全て, 모든, جميع, كل, כל, सभी, semua, tất cả, ทั้งหมด
  is: >-
    is, are, was, were, has, had, have, been, s, ist, sind, war, waren, wurde, wurden, hat, haben, zijn, werd, heeft, är, var, est, sont, était, été, es, son, fue, está, están, era, ha, han, foi, são, sono, stato,
    был, была, были, было, jest, był*, są, 是, 了, 已, 很, です, でした, ました, 습니다, 입니다, كان, تم, है, हैं, था, थी, adalah, telah, đã
  they: he, she, they, it, er, hij, zij, il, elle, ils, él, ella, ele, ela, он, она, они, 他, 她
  prose: >-
    story, essay, poem, article, paragraph, describe, explain, discuss, how, why, what, concept, meaning, example, history of, geschichte, erkläre*, wie, warum, histoire, explique*, pourquoi, historia, explica*, cómo,
    объясни*, расскажи*, 故事, 文章, 解释, 描述, 如何, 什么, 为什么, 介绍, 说明, 一篇, 一段, 説明, 설명

# For the user's own request.
delegation:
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
