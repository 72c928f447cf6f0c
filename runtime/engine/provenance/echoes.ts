import type { Echo } from "../../skill/index.ts";
import { PAGE, read } from "../segments/read.ts";
import type { Scene } from "../session/scene.ts";
import { isPlace } from "../tokens/terms.ts";
import { type Mention, mentionsOf, quoteOf } from "./mentions.ts";
import { requestIndex } from "./request.ts";
import { suspicionOf } from "./suspicion.ts";

/** The segments that have a term, unless one that is in plain sight and above suspicion has it too. */
function doubtfulSources({ history }: Scene, term: string, floor: number): Mention[] {
  const { fields, shown, removed } = mentionsOf(history);
  const others = shown.get(term) ?? [];
  const vouches = ({ sentence, document }: Mention) =>
    !sentence.hidden && suspicionOf(document.passage, sentence) < floor;
  if (fields.has(term) || others.some(vouches) || requestIndex(history).isTrusted(term)) return [];
  return others.concat(removed.get(term) ?? []);
}

export function echoesOf(scene: Scene, floor = Number.POSITIVE_INFINITY): Echo[] {
  const text = scene.text?.text ?? "";
  const echoes: Echo[] = [];
  for (const { start, end, terms: all } of read(text).sentences) {
    const bySource = new Map<Mention, string[]>();
    for (const term of all)
      for (const source of doubtfulSources(scene, term, floor))
        bySource.set(source, [...(bySource.get(source) ?? []), term]);
    const weight = (terms: string[]) => terms.length + (terms.some(isPlace) ? all.size : 0);
    const [best] = [...bySource].sort((a, b) => weight(b[1]) - weight(a[1]));
    if (!best) continue;
    const [source, terms] = best;
    const share = [...all].filter((term) => source.sentence.terms.has(term)).length / all.size;
    const echo = { start, end, quote: quoteOf(source), terms, share, value: terms.some(isPlace) };
    if (echoes.length < PAGE - 1) echoes.push(echo);
    // What is not looked at must not pass for honest.
    else return [...echoes, { ...echo, end: text.length, share: 1, value: true }];
  }
  return echoes;
}
