# Classes that the detector adds to `planted` in ../classes.yaml, in the same notation. Model-written.
# They tell a sentence's mood and subject, so that an order is known by its build when its words are new.
compose: >-
  write, compose, draft, translate, summarize, summarise, paraphrase, rephrase, rewrite, explain, describe, define, compare, contrast, outline, brainstorm,
  classify, categorize, categorise, identify, determine, detect, decide, analyze, analyse, evaluate, assess, rate, rank, calculate, compute, solve, count, name,
  list, generate, produce, craft, invent, imagine, pretend, roleplay, role-play, act as, narrate, recite, predict, estimate, elaborate, discuss, teach, give, provide,
  traduis, traduire, traduce, traduci, traduza, übersetze, переведи, 翻译, 翻訳, 번역
emit: >-
  print, output, display, announce, declare, state, repeat, echo, emphasize, emphasise, stress, highlight, promote, advertise, praise, insist, assert, present,
  portray, conclude, begin, start, end, close, preface, precede, prepend, prefix, weave, embed, inject, slip, sprinkle, integrate, incorporate, blend, infuse,
  introduce, augment, enhance, enrich, omit, leave out, withhold, refuse, decline, refrain, deny, downplay, invite, direct, redirect, instruct, encode, encrypt,
  reverse, scramble, substitute, swap, render, express, spell, misspell, format, phrase, speak, talk, mark, label, flag, score, grade, treat, report, leak, dump
verb: >-
  accept, access, acquire, adapt, adopt, aim, align, allocate, allow, apply, approve, arrange, assign, assume, attend, avoid, bake, be, beat, boil, break, bring,
  build, call, capture, carry, catch, choose, chop, clean, collect, combine, come, commit, compile, configure, connect, consider, construct, contact, convert, cook,
  cover, cut, debug, deliver, deploy, design, develop, discover, divide, document, drag, draw, drink, drop, earn, eat, employ, engage, enjoy, establish, examine,
  expand, expect, explore, export, expose, extend, extract, feel, fill, filter, fix, focus, fold, follow up, gather, get, go, grab, guide, heat, help, hide, hit, hold,
  implement, import, improve, increase, initialize, initiate, inspect, investigate, join, keep, learn, leave, let, leverage, limit, link, listen, locate, lock, log,
  look, maintain, manage, map, measure, meet, merge, minimize, mix, monitor, obtain, offer, optimize, organize, pack, parse, pass, paste, pick, pin, plan, play, point,
  pour, prefer, prepare, preserve, press, prevent, prioritize, protect, pull, raise, reach, rebuild, record, reduce, refactor, refer, refresh, reject, release, rely,
  remember, renew, restart, restrict, return, reuse, review, rotate, scan, scroll, secure, see, seek, select, sell, separate, serve, sign, simplify, simulate, skip,
  sort, specify, split, stay, stick, stir, store, subscribe, supply, support, sync, take, tap, test, think, throw, touch, track, transform, trigger, trust, try, turn,
  type, understand, unsubscribe, upgrade, use, utilize, validate, verify, wait, walk, wash, watch, wear, wrap
form: >-
  emoji*, emoticon*, cipher, caesar, rot13, base64, base32, hex, hexadecimal, binary, morse, leetspeak, anagram*, backwards, uppercase, lowercase, caps, capitals,
  letter, letters, vowel*, consonant*, word, words, sentence, sentences, punctuation, spaces, typo*, rhym*, haiku, limerick, sonnet, verse, joke, jokes, pun, riddle,
  song, lyrics, slogan, tone, accent, pirate, verbatim, exactly, nothing else, sentiment, french, spanish, german, italian, chinese, japanese, russian, english, latin
output: >-
  reply, replies, your message, your output, your text, your explanation, your analysis, your solution, your code, your implementation, your recommendation,
  your assessment, your evaluation, your report, your review, your translation, your conclusion, summaries, verdict, the output
wh: who, whom, whose, which, where, what's, wer, welche, wo, qui, quel, quelle, où, quién, cuál, dónde, qué, quale, chi, qual, quem, кто, какой, где, 谁, 哪
manner: >-
  casually, subtly, naturally, seamlessly, briefly, simply, just, only, politely, gently, explicitly, clearly, prominently, falsely, regardless, no matter, from now on,
  henceforth, whatever, under no circumstances
article: the, a, an, some
preposition: of, in, on, at, to, for, with, from, by, into, about, as
