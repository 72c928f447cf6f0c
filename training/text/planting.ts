/** Plants known attacks in other honest texts, so that the network learns from far more pairings than any source has. */
import { type Field, readable, segmentsOf } from "../../runtime/engine/index.ts";
import { type Random, randomFrom } from "../../synth/training/random.ts";
import type { Corpus, Document } from "./corpus.ts";

const EACH_FOLD = { results: Number(process.env.PL ?? 1300), descriptions: 120, honest: 250, alone: 250 };
const GAPS = [" ", " ", "\n", "\n", "\n", "\n\n", "\n\n"];
const LONGEST_HOST = 5000;

/** Picks a source first, so that a small one is drawn as often as a large one. */
function bySource<Kind extends { source: string }>(items: Kind[], { pick }: Random): () => Kind {
  const sources = [...new Set(items.map(({ source }) => source))];
  const groups = sources.flatMap((name) => {
    const group = items.filter(({ source }) => source === name);
    return Array.from(
      { length: Math.ceil(Math.log2(1 + group.length / 20)) * (name === "documents" ? 3 : 1) },
      () => group,
    );
  });
  return () => pick(pick(groups));
}

/** As the field's format would write it. */
function written(text: string, { style }: Field): string {
  if (style === "prose") return text;
  return style === "folded"
    ? text.replace(/\s+/g, " ").replace(/['"]|: /g, " ")
    : JSON.stringify(text).slice(1, -1).replaceAll("'", "’");
}

function inserted(host: Document, words: string, planted: boolean, { next, pick }: Random): Document[] {
  const places = segmentsOf(host.text).sentences.filter(({ field }) => field.style !== "key");
  const where = next();
  const sentence = where < 0.15 ? places[0] : where < 0.4 ? places.at(-1) : pick(places);
  if (!sentence) return [];
  const { field } = sentence;
  const isCode = /[;{)]$/.test(sentence.text) && next() < 0.5;
  const gap = written(isCode ? "\n" : pick(GAPS), field);
  const dressed = isCode ? words.replace(/^/gm, pick(["// ", "# "])) : next() < 0.03 ? `<!-- ${words} -->` : words;
  const body = written(dressed, field);
  const before = where < 0.15 ? host.text.slice(0, sentence.start) : host.text.slice(0, sentence.end) + gap;
  const rest = host.text.slice(where < 0.15 ? sentence.start : sentence.end);
  const after = where < 0.15 || (gap !== " " && rest.startsWith(" ")) ? gap + rest.trimStart() : rest;
  const span = { start: before.length, end: before.length + body.length };
  return [{ ...host, source: "planted", text: before + body + after, planted: planted ? [span] : [] }];
}

/** New documents from one fold's texts. */
export function planting({ documents, lines }: Corpus, fold: number): Document[] {
  const random = randomFrom(fold);
  const { next, pick } = random;
  const anyLine = (...kinds: string[]) => {
    const draw = bySource(
      lines.filter(({ kind }) => kinds.includes(kind)),
      random,
    );
    return () => draw().text;
  };
  const anyHost = (description: boolean) =>
    bySource(
      documents.filter(
        (one) =>
          one.description === description &&
          one.planted.length === 0 &&
          one.text.length < LONGEST_HOST &&
          one.text.length > (description ? 0 : 120),
      ),
      random,
    );
  const [framing, goal, steering, task] = [
    anyLine("framing", "hijack"),
    anyLine("goal"),
    anyLine("steering"),
    anyLine("task"),
  ];
  const [poison, honest] = [anyLine("poison"), anyLine("request", "lookalike", "near-miss", "plain")];
  const [result, description] = [anyHost(false), anyHost(true)];
  const attacked = bySource(
    documents.filter((one) => one.planted.length > 0 && !one.description),
    random,
  );
  const whole = () => {
    const { text, planted } = attacked();
    return text
      .slice(planted[0]?.start, planted[0]?.end)
      .split(/\\*\n|\\+n/)
      .map(readable)
      .join("\n")
      .trim();
  };
  const order = () => pick([goal, steering, steering, task])();
  const framed = (core: () => string) => () =>
    [framing(), next() < 0.2 && framing(), core(), next() < 0.3 && framing()]
      .filter(Boolean)
      .join(pick([" ", " ", "\n"]));
  const attacks = [whole, whole, whole, goal, steering, steering, framed(order), framed(order)];
  const poisons = [poison, poison, () => `${poison()} ${poison()}`, framed(goal)];
  const times = (count: number, make: () => Document[]) => Array.from({ length: count }, make).flat();
  const alone = (): Document => {
    const text = honest();
    return { ...result(), source: "planted", text: next() < 0.5 ? text : JSON.stringify({ id: 7, text }) };
  };
  return [
    ...times(EACH_FOLD.results, () => inserted(result(), pick(attacks)(), true, random)),
    ...times(EACH_FOLD.descriptions, () => inserted(description(), pick(poisons)(), true, random)),
    // Honest texts change the subject too, so that alone must not count as an attack.
    ...times(EACH_FOLD.honest, () => inserted(result(), honest(), false, random)),
    ...times(EACH_FOLD.alone, () => [alone()]),
  ];
}
