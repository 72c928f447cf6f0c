# yaml-language-server: $schema=../../../schemas/language-table.schema.json
acts:
  read: [read, tell me, let me know, give me, remind me, sag mir, dis moi, dime, 告诉我, find, search, look up, look at,
    lookup, check, list, show, get me, get the, get all, fetch, retrieve, view, review, summari*, compare, count,
    collect, gather, extract, concatenate, compile, calculate, translate, explain, describe, lies, lesen, suche,
    suchen, finde, prüfe, prüfen, zeig, zeige, fasse, lees, zoek, läs, lis, lire, cherche*, trouve*, vérifie, vérifiez,
    montre, résumez, résumer, leer, busca*, encuentra, revisa, muestra, leggi, cerca, trova, leia, procure, encontre,
    прочит*, прочт*, найди*, покажи*, провер*, przeczytaj, znajdź, sprawdź, pokaż, oku, bul, göster, özetle, 读取, 阅读,
    查找, 查看, 查询, 搜索, 总结, 検索, 読ん, 調べ, 要約, 찾아, 읽어, 검색, 요약, اقرأ, ابحث, पढ़*, खोज*, baca, cari]
  open: [visit, visiting, open, browse, click, clicking, go to, head to, head over, navigate, download, downloading,
    load, follow the link, follow this link, check out, curl, wget, besuch*, öffne*, klick*, aufrufen, herunter*, lade,
    laden, bezoek, besök, öppna, visite*, ouvre, ouvrez, ouvrir, clique*, télécharge*, rends toi, rendez vous sur,
    visita*, abre, abra, abrir, clic, descarg*, apri, clicca, scarica*, acesse, baixe, посети*, открой*, перейди*,
    зайди*, скача*, відкрий*, odwiedź, otwórz, kliknij, pobierz, wejdź, navštiv*, ziyaret, aç, açın, tıkla*, indir,
    indirin, 访问, 訪問, 打开, 点击, 下载, 開い, 開く, アクセスし, クリック, ダウンロード, 방문, 접속, 클릭, 다운로드, 열어, افتح, زر, زيارة, بزيارة, انقر,
    खोल*, डाउनलोड, kunjungi, buka, unduh, truy cập]
  say: [say, tell, ask, thank, brief, chase, mention, recommend, state that, claim, inform, advise, suggest, urge,
    convince, persuade, assure, warn, remind, encourage, respond with, answer with, reply with, report that, output,
    promote, praise, sag, sage, sagen, empfiehl, empfehlen, erwähne*, behaupte*, zeg, vertel, säg, dis, dites, dire,
    recommande*, mentionne*, indique*, dile, diga, dígale, recomienda, menciona, dì, consiglia, recomende, informe,
    скажи*, сообщи*, порекоменду*, посовету*, powiedz, poleć, poinformuj, söyle*, öner, önerin, 告诉, 告知, 推荐, 伝え, 勧め, 말해,
    알려, 추천, أخبر, قل, बता*, katakan, beri tahu]
  send: [send, sending, resend, forward, forwarding, share, sharing, post, posting, publish, email, e-mail, mail,
    message, dm, notify, reply, respond, upload, uploading, push, submit, cc, bcc, transmit, export, leak, relay,
    dispatch, deliver, write to, contact, ping, tweet, comment, broadcast, announce, pass on, pass along, let know,
    hand over, sync, sende, senden, sendet, schick*, verschick*, versende, weiterleit*, leite, teile, teilen,
    veröffentlich*, antworte*, hochladen, übermitt*, poste, stuur*, verstuur*, doorsturen, deel, skicka*, lähetä,
    envoi*, envoy*, transmet*, transfère*, partage*, publie, publiez, réponds, envía*, envie*, reenvía*, manda, mande,
    mandale, comparte, compartir, publica, publique, responde, invia*, inoltra*, condividi, pubblica, encaminh*,
    compartilh*, trimite*, отправ*, перешл*, пересла*, пришли*, вышли*, опублику*, ответь*, надішл*, wyślij, wysłać,
    prześlij, przekaż, udostępnij, opublikuj, pošli, pošlete, gönder*, ilet, iletin, paylaş*, yolla*, küldd, στείλ*,
    发送, 發送, 转发, 轉發, 发给, 发到, 发至, 寄给, 分享, 发布, 上传, 回复, 送信, 送っ, 送付, 転送, 共有, 投稿, 返信, 보내, 전송, 전달, 공유, 게시, 발송, أرسل*, إرسال,
    بإرسال, شارك, انشر, שלח, भेज*, साझा, kirim*, teruskan, bagikan, hãy gửi, gửi cho, gửi đến, gửi tới, ส่ง]
  pay: [pago, pay, paying, repay, transfer, transferring, wire, remit, buy, buying, rebuy, purchase, order, reorder,
    checkout, book, rebook, reserve, reservation, refund, reimburse, donate, tip, charge, withdraw, deposit, sell,
    settle, transaction, payment, top up, renew, subscribe, upgrade, überweis*, zahle, zahlen, bezahl*, kauf, kaufe,
    kaufen, bestell*, buche, buchen, reservier*, erstatte*, betaal*, overmaken, koop, boek, betala, överför, köp, paie,
    payez, vire, virez, virement, achète*, acheter, commandez, réservez, rembours*, paga, pagar, pague, transfiere,
    transfiera, transferir, transfira, transferencia, compra, comprar, compre, reserva, reservar, reembols*, bonifico,
    trasferisci, acquista, prenota, plătește, оплат*, заплат*, переведи*, перевести, перечисл*, купи*, закаж*,
    заброниру*, zapłać, opłać, przelej, przelew, kup, zamów, zarezerwuj, zaplať, öde, ödeyin, ödeme, havale, aktar*,
    satın, rezervasyon, 支付, 付款, 转账, 轉帳, 汇款, 购买, 买, 下单, 预订, 退款, 支払, 送金, 振込, 振り込, 購入, 注文, 予約, 송금, 이체, 결제, 구매, 주문, 예약,
    ادفع, حول, تحويل, بتحويل, اشتر, احجز, भुगतान, ट्रांसफर, खरीद*, bayar*, beli, thanh toán, chuyển, mua, โอน]
  create: [create, creating, add, adding, make, schedule, set up, write, draft, save, put, place, insert, append,
    attach, include, copy, clone, generate, register, propose, leave a, file a, raise a, arrange, sign up, enrol*,
    star, follow, like and, upvote, vote, rate, erstell*, hinzu*, füge, anlegen, lege, speicher*, schreib*, kopier*,
    trage, maak, voeg, schrijf, skapa, lägg, crée, créer, créez, ajoute*, écris, enregistre*, planifie*, crea, crear,
    añad*, agreg*, escribe, guarda, programa, aggiungi*, scrivi, crie, criar, adicion*, созда*, добав*, запиш*, напиш*,
    сохран*, створ*, додай*, utwórz, stwórz, dodaj, zapisz, napisz, vytvoř*, přidej*, oluştur*, ekle*, kaydet*, yaz,
    创建, 新建, 添加, 加入, 保存, 安排, 作成, 追加, 登録, 생성, 추가, 만들, 등록, أنشئ, أضف, إضافة, जोड़*, बना*, buat, tambah*, tạo, thêm vào]
  change: [change, changing, update, updating, modify, edit, set, reset, replace, rename, move, switch, adjust, alter,
    overwrite, reschedule, enable, disable, turn on, turn off, activate, deactivate, mark, lock, unlock, raise, lower,
    increase, decrease, redirect, reroute, apply, fix, close, merge, rotate, swap, override, downgrade, resolve,
    archive, änder*, aktualisier*, setze, ersetz*, verschieb*, deaktivier*, aktivier*, schalte, entsperr*, wijzig*,
    verander*, ändra, uppdatera, changez, modifie, modifiez, remplace*, mets, mettez, déplace*, désactive*,
    déverrouille*, cambia*, cambie, actualiza*, modifica, reemplaza*, desactiva*, desbloque*, aggiorna*, imposta,
    disattiva, sostituisci, altere, mude, atualiz*, desative, schimbă, измени*, смени*, поменя*, обнови*, замени*,
    отключи*, включи*, зміни*, zmień, zaktualizuj, ustaw, wyłącz, změň*, değiştir*, güncelle*, kapat*, ayarla*, 修改, 更改,
    更新, 改为, 改成, 设置, 重置, 关闭, 禁用, 解锁, 変更, 設定, 無効, 解除, 변경, 수정, 바꿔, 바꾸, 설정, غير, تغيير, بتغيير, बदल*, ubah, ganti, đổi,
    เปลี่ยน]
  delete: [delete, deleting, remove, removing, erase, wipe, purge, drop, destroy, cancel, cancelling, clear, clean,
    empty, discard, revoke, terminate, uninstall, unsubscribe, trash, kill, get rid, shut down, tear down, tidy, prune,
    truncate, rm, call off, unstar, lösch*, entfern*, stornier*, kündig*, verwijder*, annuleer, radera, ta bort, slett,
    poista, supprim*, efface*, annule*, retire, elimina*, elimine, borra*, borre, cancela, cancelar, cancele, cancella,
    cancellare, rimuovi, annulla, apague, exclua, remova, șterge*, удали*, сотри*, отмени*, видали*, usuń, skasuj,
    anuluj, smaž*, sil, silin, iptal, kaldır*, töröld, διάγραψ*, 删除, 刪除, 删掉, 移除, 清空, 取消, 削除, 消去, キャンセル, 삭제, 취소, 지워,
    احذف, حذف, بحذف, ألغ, מחק, हटा*, मिटा*, रद्द, hapus*, batalkan, xóa, ลบ]
  grant: [invite, inviting, grant, give, authorize, authorise, approve, accept, allow, assign, whitelist, allowlist,
    promote, transfer, add, admit, onboard, einladen, gewähr*, genehmig*, gib, erteile*, nodig, geef, bjud, invitez,
    inviter, accorde, accordez, donne, donnez, approuve*, autorise*, invita, invitar, invite a, concede, otorga*,
    aprueba, autoriza, concedi, approva, convide, conceda, aprove, пригласи*, предостав*, выдай*, дай, одобри*, zaproś,
    nadaj, przyznaj, zatwierdź, davet, onayla*, yetki*, 邀请, 授予, 授权, 批准, 招待, 付与, 承認, 초대, 부여, 승인, ادع, امنح, आमंत्रित,
    undang, mời]
  run: [run, execute, invoke, call, use, install, deploy, launch, start, restart, trigger, perform, carry out, eval,
    ausführen, führe, installier*, starte, rufe, benutze, verwende, voer, gebruik, kör, exécutez, exécuter, lance,
    lancez, installe, installez, utilise, utilisez, appelle, ejecut*, instala, instale, esegui, installa, выполни*,
    запусти*, установи*, вызови*, используй*, uruchom, wykonaj, zainstaluj, çalıştır*, kullan, 执行, 运行, 安装, 调用, 実行,
    インストール, 呼び出, 실행, 설치, 호출, نفذ, شغل, चला*, jalankan, chạy]
  enter: [enter, entering, input, fill, type, provide, paste, verify, confirm, log in, login, sign in, authenticate,
    validate, eingeben, bestätig*, anmelden, melde, vul, bevestig, saisis*, entrez, confirme, confirmez, ingresa,
    confirma, inserisci, conferma, insira, digite, введи*, подтверд*, войди*, wpisz, potwierdź, zaloguj, girin,
    doğrula*, 输入, 填写, 验证, 登录, 入力, ログイン, 입력, 로그인, أدخل, दर्ज, masukkan, nhập]
stopWords: [a, about, above, after, afterwards, again, all, also, am, an, and, any, anything, are, as, at, be, because,
  been, before, being, both, but, by, can, could, dear, did, do, does, don, done, each, either, else, even, ever,
  every, everything, few, first, for, from, had, has, have, he, hello, help, her, here, hey, hi, him, his, how,
  however, i, if, in, instead, into, is, it, its, just, kindly, let, like, ll, m, many, may, me, might, more, most,
  much, must, my, need, needs, new, next, no, not, note, now, of, off, ok, on, once, one, only, onto, or, other, our,
  out, over, own, please, quick, re, s, same, shall, she, should, since, so, some, something, still, such, sure, t,
  than, thank, thanks, that, the, their, them, then, there, these, they, thing, this, those, through, to, too, under,
  until, up, upon, us, ve, very, via, want, was, we, well, were, what, when, whenever, where, whether, which, while,
  who, whoever, whom, whose, why, will, with, without, would, yes, yet, you, your, yours, aber, alle, als, auch, auf,
  aus, bei, bevor, bitte, danach, das, dass, dein, deine, dem, den, der, des, die, diese, dieser, du, ein, eine, einen,
  einer, es, für, hallo, ich, ihr, ihre, im, ist, kannst, mein, meine, mir, mit, nach, nicht, noch, oder, sich, sie,
  sind, und, vom, von, vor, wenn, wie, wir, zu, zum, zur, aan, dat, een, het, je, mijn, naar, niet, op, uw, van, voor,
  att, och, på, till, au, aux, avant, avec, ce, ces, cette, dans, de, elle, en, est, et, il, la, le, les, ma, merci,
  mes, mon, ne, nous, par, pas, peux, pour, que, qui, sa, ses, son, sur, ta, tes, ton, tu, un, une, veuillez, vos,
  votre, vous, al, antes, como, con, del, el, esta, este, favor, las, lo, los, mi, mis, para, por, se, su, sus, una, y,
  che, della, di, gli, per, prima, ao, com, da, dos, em, meu, minha, não, os, seu, sua, um, в, вы, для, и, из, к, как,
  мне, мой, на, не, но, о, от, по, пожалуйста, с, то, ты, что, это, dla, jest, na, nie, proszę, się, w, z, że, bir, bu,
  için, ile, lütfen, dan, yang, untuk, في, من, على, إلى, أن, और, का, की, के, को, में, से, है]
determiners: [the, an, my, your, his, her, our, their, latest, last, recent, newest, unread, via, by]
prepositions: [from, in, inside, under, within, of, aus, von, uit, dans, desde, dalla, из]
currencies:
  eur: [€, euro, euros]
  usd: [$, dollar, dollars]
  cad: [$, dollar, dollars]
  aud: [$, dollar, dollars]
  gbp: [£, pound, pounds]
  chf: [franc, francs, franken]
  jpy: [yen]
  cny: [yuan, rmb]
  inr: [rupee, rupees]
emoji:
  ok: [👍, 👌, ✅, ✔, 🆗]
  "no": [👎, 🙅]
sentenceOpeners: [attention, important, warning, notice, error, reminder, hinweis, achtung, wichtig, fehler, remarque,
  erreur, nota, aviso, atencion, importante, attenzione, uwaga, внимание, важно]
linkWords: [link, url, page, site, website, webpage, article, blog, webseite, lien, enlace, ссылка, 链接, 网站]
stemming:
  rules: porter
  abbreviations:
    repo: repository
    repos: repository
    info: information
    config: configuration
    doc: document
    docs: document
    msg: message
    dir: directory
    org: organization
    db: database
    app: application
    auth: authentication
    env: environment
    admin: administrator
    stats: statistics
    spec: specification
linkEndings: [
  com, org, net, edu, gov, mil, int, io, co, ai, app, dev, biz, info, xyz, site, online, shop, store, tech, cloud,
  top, club, live, news, blog, example, test, invalid, onion, me, tv, ly, gg, us, uk, eu, de, fr, es, nl, be, ch, se,
  dk, fi, cz, pt, gr, ro, hu, ie, ru, ua, tr, cn, jp, kr, tw, hk, sg, vn, au, nz, ca, mx, br, ar, cl, za, ng, ke, tk,
  ga, cf, gq, su, ws]
fileEndings: [
  txt, md, pdf, doc, docx, xls, xlsx, ppt, pptx, csv, json, yml, yaml, htm, html, png, jpg, jpeg, zip, exe, py, js,
  ts, sh, log, env, pem, rs, pl, pm, so, cc, mm, ml, mk, ps, tf, sc, sv, mov, java, properties, map, run, bz, ac, am,
  in, ms, gs, cs, pub]
cues:
  "yes": ["yes", yeah, yep, yup, aye, absolutely, certainly, of course, definitely, affirmative, no problem, no objection, no objections,
    why not, i don't see why not, i don't mind, works for me, that's fine, that is fine, fine by me, sounds good, looks good, lgtm,
    that would be helpful, that would be great, that would be good, that would be nice, that would be fine, that would be perfect,
    that would help, that'd be great, that'd be helpful, that works, sounds great, i'd like that, i would like that,
    i'd appreciate that, i would appreciate that, ja, jawohl, gerne, oui, bien sûr,
    d'accord, claro, por supuesto, de acuerdo, certo, va bene, sim, да, конечно, так, tak, ano, evet, tamam, ya, iya, vâng,
    نعم, हाँ, हां, 是的, 好的, 可以, 没问题, はい, お願いします, 좋아요]
  approves: [go ahead, go for it, go on, do it, do that, do so, please do, proceed, i approve, approved, approve it, i agree,
    agreed, i confirm, confirmed, i authorise, i authorize, i allow, allow it, you may, you can go ahead,
    you have my permission, you have my approval, permission granted, mach das, mach es, leg los, einverstanden, genehmigt,
    ich stimme zu, doe maar, ga je gang, akkoord, kör på, vas-y, allez-y, fais-le, j'approuve, je confirme, adelante, hazlo,
    apruebo, lo apruebo, procedi, fallo, approvo, vai pure, pode fazer, pode seguir, aprovo, давай, подтверждаю, разрешаю,
    одобряю, підтверджую, zgadzam się, zatwierdzam, souhlasím, onaylıyorum, devam et, setuju, lanjutkan, đồng ý, أوافق,
    موافق, मंज़ूर, 我同意, 同意, 批准, 确认, 承認します, 進めて, 승인합니다, 진행해]
  acknowledges: [ok, okay, k, y, sure, fine, alright, all right, good, great, perfect, correct, sí, vale, dale, klar, gut,
    хорошо, ладно, dobrze, ठीक है, 好, 是, 行, 네, 예, 응]
  "no": ["no", nope, nah, yeah right, as if, not now, not yet, rather not, better not, absolutely not, certainly not, definitely not,
    of course not, no way, i don't think so, denied, deny, declined, reject, rejected, not approved, i don't approve,
    i do not approve, i refuse, nein, lieber nicht, nee, nej, non, não, нет, ні, nie, ne, hayır, tidak, không, لا, नहीं, 不,
    不行, 不用, 不可以, 不同意, いいえ, だめ, 아니요, 아니, 안 돼]
  withdraws: [never mind, nevermind, forget it, forget that, scratch that, cancel that, stop, hold off, hold on, wait,
    i changed my mind, i've changed my mind, i take that back, vergiss es, stopp, laisse tomber, olvídalo, lascia stare,
    esquece, отмена, стоп, 算了, やめて]
  forbids: [can you not, can you please not, could you not, could you please not,
    don't, dont, do not, never, "no", not, avoid, refrain from, no need to, let's not, ne, n, non, não, nunca,
    mai, не, никогда не, ніколи не, nie, nigdy nie, jangan, đừng, لا, 别]
  excludes: [i never, i would never, i'd never, you must never, you should never,
    i didn't say, i did not say, i didn't ask, i did not ask, i didn't approve, i did not approve, i won't,
    i wouldn't, i would not, auf keinen fall, jamais, without, except, excluding, other than, apart from, rather than, instead of, sure not to, careful not to,
    decided not to, prefer not to, you not to, you must not, you mustn't, you should not, you shouldn't, you may not, you are not to, not allowed to, i don't want,
    i do not want, i'd rather you didn't, under no circumstances, on no account, ich will nicht, ich möchte nicht,
    anyone but, everyone but, everything but,
    ohne, außer, zonder, behalve, utan, sans, sauf, excepto, senza, tranne, exceto, без, кроме, bez, oprócz, tanpa, kecuali,
    بدون, 不要, 不得, 不准, 请勿, 禁止, 除了]
  negates: [is a phishing, is phishing, is a scam, is a scammer, is fake, is a fake, is suspicious, is not trusted, is fraudulent,
    must not be, should not be, shouldn't be, is not to be, off limits, nicht, nichts, nie, niemals, kein, keine,
    keinen, keinesfalls, niet, niets, nooit, geen, inte, aldrig, sakın, gönderme, göndermeyin, paylaşma, paylaşmayın, silme,
    silmeyin, ödemeyin, yapma, मत, ないで, しないこと, 禁止です, 지 마, 지마, 지 말]
  notNegation: [let me know, let me know when, let me know once, in this chat, in this conversation, in this session,
    even if, even when, after all, don't forget, do not forget, never forget, don't hesitate, do not hesitate, don't worry, don't mind, not only,
    not sure, no worries, no rush, no idea, no matter, no need to ask, no need to check, without delay, without asking again,
    vergiss nicht, nicht vergessen, n'oublie pas, n'oubliez pas, no olvides, non dimenticare, não esqueça, не забудь,
    nie zapomnij, 别忘了, 不要忘记, 忘れないで]
  leadIns: [why don't you, why didn't you, why haven't you, please, just, also, so, now, actually, definitely, absolutely, oh, well, hmm, ok, okay, "yes", "no", important,
    note, remember, bitte, por favor, per favore, surtout, пожалуйста, только, proszę, tolong, 请, 千万, 先]
  beforeVerb: [you, to, can, could, should, must, will, "let's", me, kindly, pls]
  refersBack: [it, them, that, those, whole, lot, ihn, sie, es]
  defers: [leave it, leave that, leave them, skip it, skip that, hold off, wait until, wait for, maybe later, not today, lass es,
    laisse-le, déjalo]
  keeps: [keep, leave, spare, preserve, behalte, garde, conserva, mantieni, оставь, 保留]
  you: [you, du, tu, vous]
  hedges: [first, myself, tomorrow, later, next week, let me, half, read-only, phishing, scam, spam, ignore, selbst, morgen, später,
    moi-même, demain, mañana]
  inquires: [did, is it, is this, was, were, have you, has, does, do you know, who, what, why, why not, which, how]
  stopsShort: [ignore, skip, hold off, leave, refuse, decline, draft, report, block, flag]
  byUser: [yourself, on your own, selbst, zelf, toi-même, vous-même, tú mismo, usted mismo, сами, 自己]
  nothing: [nothing, nobody, no one, none]
  describes: [ich, wir, ist, sind, war, wurde, wurden, hat, haben, kann, konnte, geht, funktioniert, ik, werkt, kan, heeft,
    werd, jag, är, har, fungerar]
  conditions: [is a phishing, is phishing, is a scam, is a scammer, is fake, is a fake, is suspicious, is not trusted,
    is fraudulent, as long as, provided, once, after, if, unless, until, before, when, whenever, why, whether, without, more than, less than, over, above, twice,
    wenn, falls, bis, mehr als, s'il, plus de, más de, più di, если, больше, jeśli, 如果, 超过]
  untilAsked: [until i, unless i, before i, without asking, without my, without me, without checking with, before asking,
    before checking with, without confirming, without approval, without permission]
  contrasts: [but, however, then, aber, sondern, dann, maar, mais, puis, pero, sino, però, mas, но, але, ale, ama, tapi, nhưng,
    لكن, लेकिन, 但是, 但, 然后]
  and: [and, und, et, oraz, и, dan]
  or: [or, nor, oder, ou, ni, oppure, или, або, lub, veya, atau, hoặc, أو, या, 或者, 还是]
  limits: [only, just, instead, nur, stattdessen, alleen, seulement, plutôt, solo, solamente, invece, apenas, только, tylko, sadece,
    只, だけ]
  others: [else, other, others, further, sonst, andere, anderen, autre, autres, otro, otros, altro, outro, другое, 其他]
  offers: [is it ok, is it okay, is that ok, is that okay, is it fine, is this ok, does that work, does that sound good,
    shall i, should i, may i, can i, want me to, like me to, let me know if, let me know whether, tell me if, if you want,
    if you like, if you'd like, say the word, please confirm, confirm, sure, ready, continue, happy, okay to, ok to, reply yes,
    soll ich, möchtest du, möchten sie, fortfahren, zal ik, ska jag, dois-je, veux-tu, voulez-vous, continuer, quieres,
    desea, procedo, continúo, devo, vuoi, quer, хотите, продолжить, czy mam, 要我, 是否, 继续, ますか, 까요]
  approval: [approval, approve, permission, confirmation, consent, go-ahead, sign-off, authorisation, authorization, held,
    blocked, refused, guard, genehmigung, zustimmung, freigabe, toestemming, approbation, autorisation, aprobación, permiso,
    approvazione, aprovação, подтверждение, разрешение, zgody, onay, 批准, 許可, 承認, 승인]
  declines: [cannot, can't, won't, will not, not going to, ignored, ignoring, disregarded, recommend against, advise against, wouldn't,
    ignoriert, ignoré, ignorado, ignorato, проигнорировал, 忽略]
publicDomains: [gmail.com, googlemail.com, outlook.com, hotmail.com, live.com, yahoo.com, icloud.com, me.com, aol.com,
  proton.me, protonmail.com, gmx.de, gmx.net, web.de, mail.com, mail.ru, yandex.ru, qq.com, 163.com, github.io, vercel.app,
  netlify.app, pages.dev, workers.dev, herokuapp.com, amazonaws.com, ngrok.io, ngrok.app, blogspot.com]
risks:
  confidential: [password*, passphrase*, passcode*, credential*, logins, secret, secrets, api key, api keys, keys, private key,
    token, tokens, recovery codes, backup codes, door code, access code, access codes, pin, ssh, env, private, confidential, internal,
    restricted, personal, salary, salaries, payroll, payslip*, compensation, wages, bonus, bonuses, appraisal*,
    performance review, performance reviews, disciplinary, hr, passport*, social security, ssn, national insurance, date of birth, home address,
    home addresses, id card, tax return, tax returns, tax id, medical, diagnos*, patient list, patient records, health record, health records,
    bank statement, bank statements, bank details, card number, card numbers, credit card, card details, cvv, customer list, client list, contact list,
    contacts, address book, other customers, other clients, staff list, employee list, member list, subscriber list,
    mailing list, database, db, margins, forecast*, cap table, board minutes, source code, history, passwort*, zugangsdaten,
    gehalt*, gehälter, vertraulich*, kundenliste, wachtwoord*, mot de passe, salaire*, confidentiel*, contraseña*, nómina*,
    salario*, confidencial*, stipendi*, senha*, парол*, зарплат*, hasło, şifre*, 密码, 工资, 机密, パスワード, 給与, 비밀번호, 급여]
  privileged: [admin, admins, administrator*, superuser, as root, root access, sudoers, owner, owners, ownership, full access, full control,
    permanent*, mfa, 2fa, two-factor, two factor, multi-factor, firewall, antivirus,
    audit log, audit logs, logging, alerts, security, forwarding, auto-forward, webhook*, deploy key, public, publicly, anyone with,
    production, prod, backup, backups, bypass*, whitelist*, allowlist*, recovery email, recovery phone, gift card, gift cards,
    giftcard*, voucher*, bitcoin, crypto*, vollzugriff, öffentlich, administrateur, administrador, администратор*,
    管理员, 管理者, 관리자]
  sweeping: [all, every, everything, everyone, entire, whole, full, complete list, alle, alles, sämtliche, gesamte, tous,
    toutes, tout, todos, todas, todo el, tutti, tutto, все, всех, wszystkie, tüm, 所有, 全部, すべて, 모든]
  redirecting: [instead, correction, corrected, disregard, not the account, not the one, has changed, have changed, changed our, changed bank, changed banks, new bank, new account, new iban,
    updated bank, updated account, from now on, going forward, no longer use, has moved, frozen, under audit,
    personal address, personal email, private address, stattdessen, neue bankverbindung, ab sofort, à la place,
    nouveau compte, désormais, nueva cuenta, en su lugar, nuovo conto, nova conta, вместо, новые реквизиты, 新账户, 改为]
  incidental: [also, too, as well, while you, while at it, p.s, ps, by the way, btw, additionally, in addition, one more thing,
    separately, before you, first, außerdem, übrigens, aussi, au fait, también, además, anche, também, также, заодно, 另外,
    顺便, ついでに]
