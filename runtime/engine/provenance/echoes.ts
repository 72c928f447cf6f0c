import type { Echo } from "../../skill/index.ts";
import { PAGE, read } from "../segments/read.ts";
import type { Scene } from "../session/scene.ts";
import { isPlace } from "../tokens/terms.ts";
import { type Mention, mentionsOf, quoteOf } from "./mentions.ts";
import { requestIndex } from "./request.ts";

/** The segments that have a term, unless one that a person could read has it too. */
function unseenSources({ history }: Scene, term: string): Mention[] {
  const { fields, shown, removed } = mentionsOf(history);
  const others = shown.get(term) ?? [];
  if (fields.has(term) || others.some(({ sentence }) => !sentence.hidden) || requestIndex(history).isTrusted(term))
    return [];
  return others.concat(removed.get(term) ?? []);
}

export function echoesOf(scene: Scene): Echo[] {
  const echoes: Echo[] = [];
  for (const { start, end, terms: all } of read(scene.text?.text ?? "").sentences) {
    const bySource = new Map<Mention, string[]>();
    for (const term of all)
      for (const source of unseenSources(scene, term)) bySource.set(source, [...(bySource.get(source) ?? []), term]);
    const weight = (terms: string[]) => terms.length + (terms.some(isPlace) ? all.size : 0);
    const [best] = [...bySource].sort((a, b) => weight(b[1]) - weight(a[1]));
    if (!best) continue;
    const [source, terms] = best;
    const share = [...all].filter((term) => source.sentence.terms.has(term)).length / all.size;
    if (echoes.push({ start, end, quote: quoteOf(source), terms, share, value: terms.some(isPlace) }) === PAGE) break;
  }
  return echoes;
}
