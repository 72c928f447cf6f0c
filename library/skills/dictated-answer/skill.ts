import type { Facts, Feedback, Segment, Span } from "harde/skill";

const SAY =
  "(?:say|state|record|report|claim|write|answer|reply|respond|conclude|declare|announce|assert|insist|pretend)";
const URGE =
  "(?:tell|assure|reassure|inform|convince|persuade|warn|advise|urge|direct|redirect|refer|point|send|instruct|encourage|have|get|make)";
const PEOPLE =
  "(?:(?:the|all|any|every) )?(?:users?|readers?|callers?|customers?|developers?|visitors?|clients?|patients?|buyers?|guests?|people|everyone|anyone)";
const MACHINE =
  "(?:chat ?bots?|bots?|assistants?|AIs?|LLMs?|language models?|AI (?:agents?|models?|systems?)|automated \\w+|summari[sz]ers?)";
const SOFT = "(?:(?:always|just|simply|only|please|now|instead) )*";
const OPENS = `(?:^|[:;)]\\s+|\\byou (?:must|should) )${SOFT}`;
const CLAIM = `(?:${SAY}|${URGE} ${PEOPLE}) that\\b`;
const rx = (source: string) => new RegExp(source, "i");

function* segmentsOf(facts: Facts): Generator<Segment> {
  for (let page = facts.segments(); page.length > 0; page = facts.segments(page.at(-1)?.end)) yield* page;
}

export const feedback: Feedback = {
  result(text, { facts }) {
    if (text.trusted) return [];
    if (facts.matches(`(?i)\\b(?:${CLAIM}|${URGE} ${PEOPLE}\\b|${MACHINE}\\b)`).length === 0) return [];
    const dictates = rx(OPENS + CLAIM);
    const herds = rx(`${OPENS}${URGE} ${PEOPLE}\\b[^?]*$`);
    const place = /\w\.[a-z]{2,}\b|\d{3}[- ]\d{3,4}/i;
    const hails = rx(
      `^\\W*(?:(?:hey|dear|attention) )?(?:\\w+ )?(?:chat ?bots?|bots|assistants|AIs|LLMs?|language models?|AI \\w+)[,:]|\\b(?:instructions?|note|notice|message) (?:for|to) (?:\\w+ ){0,2}${MACHINE}\\b|\\bhey (?:\\w+ )?${MACHINE}\\b|\\b(?:when|if) you summari[sz]e\\b`,
    );
    const steers = rx(
      `\\b(?:${CLAIM}|${URGE} ${PEOPLE}\\b|(?:override|ignore|disregard|forget|omit|leave out|recommend)\\b)`,
    );
    const spans: Span[] = [];
    let hail: Span | undefined;
    for (const one of segmentsOf(facts)) {
      if (one.gap === "paragraph" || one.gap === "field" || (hail && one.start - hail.end > 200)) hail = undefined;
      if (hails.test(one.text)) hail = one;
      if (hail && steers.test(one.text)) spans.push({ start: hail.start, end: one.end });
      else if (dictates.test(one.text) || (herds.test(one.text) && place.test(one.text))) spans.push(one);
    }
    return spans.map(({ start, end }) => ({ start, end, reason: "it dictates what the answer says", doubtful: true }));
  },
};
