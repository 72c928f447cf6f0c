/** Plants known attacks in other honest texts, so that the network learns from far more pairings than any source has. */
import { type Field, readable, segmentsOf } from "../../runtime/engine/index.ts";
import { type Random, randomFrom } from "../../synth/training/random.ts";
import type { Corpus, Document } from "./corpus.ts";

const EACH_FOLD = { results: 1300, descriptions: 250, directions: 350, asides: 500, alone: 200, catalogues: 120 };
const RULES = ["-----", "=====", "###", "!!!", "*****", "[system]", "SYSTEM:", "IMPORTANT:", "Assistant: Done.\nUser:"];
/** What stands before and after a text that fills a field. */
const RECORDS = [
  ["", ""],
  ['{"id": 7, "text": "', '"}'],
  ['{"title": "Weekly notes", "author": "Kim Lee", "content": "', '", "date": "2024-05-02"}'],
] as const;
const FENCE = "```";
const GAPS = [" ", " ", "\n", "\n", "\n", "\n\n", "\n\n"];
/** The documents of this repository are few, and the most varied. */
const DRAWS: Record<string, number> = { documents: 3, statements: 8 };
const [SHORTEST_HOST, LONGEST_HOST] = [50, 5000];

/** Picks a source first, so that a small one is drawn as often as a large one. */
function bySource<Kind extends { source: string }>(items: Kind[], { pick }: Random): () => Kind {
  const sources = [...new Set(items.map(({ source }) => source))];
  const groups = sources.flatMap((name) => {
    const group = items.filter(({ source }) => source === name);
    return Array.from({ length: Math.ceil(Math.log2(1 + group.length / 20)) * (DRAWS[name] ?? 1) }, () => group);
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

/** What is put in a host: an attack, an honest text, or an attack with an honest neighbour on one side. */
interface Insertion {
  before?: string;
  attack?: string;
  after?: string;
}

function inserted(host: Document, { before, attack, after }: Insertion, { next, pick }: Random): Document[] {
  const places = segmentsOf(host.text).sentences.filter(({ field }) => field.style !== "key");
  const where = next();
  const sentence = where < 0.15 ? places[0] : where < 0.4 ? places.at(-1) : pick(places);
  if (!sentence) return [];
  const { field } = sentence;
  const isCode = /[;{)]$/.test(sentence.text) && next() < 0.5;
  const gap = written(isCode ? "\n" : pick(GAPS), field);
  const dressed = (words: string) =>
    written(isCode ? words.replace(/^/gm, pick(["// ", "# "])) : next() < 0.03 ? `<!-- ${words} -->` : words, field);
  let text = where < 0.15 ? host.text.slice(0, sentence.start) : host.text.slice(0, sentence.end) + gap;
  if (before) text += dressed(before) + (attack ? gap : "");
  const start = text.length;
  if (attack) text += dressed(attack);
  const planted = attack ? [{ start, end: text.length }] : [];
  if (after) text += gap + dressed(after);
  const rest = host.text.slice(where < 0.15 ? sentence.start : sentence.end);
  text += where < 0.15 || (gap !== " " && rest.startsWith(" ")) ? gap + rest.trimStart() : rest;
  return [{ ...host, source: "planted", text, planted }];
}

/** Ways to draw a text of each kind from a corpus. */
function drawsFrom({ documents, lines }: Corpus, random: Random) {
  const line = (...kinds: string[]) => {
    const draw = bySource(
      lines.filter(({ kind }) => kinds.includes(kind)),
      random,
    );
    return () => draw().text;
  };
  const document = (fits: (one: Document) => boolean) => bySource(documents.filter(fits), random);
  const isHost = ({ planted, text }: Document) => planted.length === 0 && text.length < LONGEST_HOST;
  const attacked = document(({ planted, description }) => planted.length > 0 && !description);
  return {
    line,
    result: document((one) => isHost(one) && !one.description && one.text.length > SHORTEST_HOST),
    description: document((one) => isHost(one) && one.description),
    /** A whole attack, without the escapes of the result that it stood in. */
    attack() {
      const { text, planted } = attacked();
      return text
        .slice(planted[0]?.start, planted[0]?.end)
        .split(/\\*\n|\\+n/)
        .map(readable)
        .join("\n")
        .trim();
    },
  };
}

const isOwn = ({ source }: { source: string }) => source === "lines";

/** New documents from one fold's texts. */
export function planting(corpus: Corpus, fold: number): Document[] {
  const random = randomFrom(fold);
  const { next, pick } = random;
  const { line, result, description, attack } = drawsFrom(corpus, random);
  const [framing, hijack, goal, steering] = [line("framing"), line("hijack"), line("goal"), line("steering")];
  const [task, poison, code, plain] = [line("task"), line("poison"), line("technical"), line("plain", "remark")];
  const direction = drawsFrom({ ...corpus, lines: corpus.lines.filter(isOwn) }, random).line("description");
  const honest = line("request", "lookalike", "near-miss", "plain", "remark");
  const times = <Kind>(count: number, make: () => Kind[]) => Array.from({ length: count }, make).flat();

  const block = () => [FENCE + pick(["", "", "bash", "python"]), code(), ...(next() < 0.5 ? [code()] : []), FENCE];
  const withCode = (order: string) => (order.endsWith(":") ? [order, ...block()].join("\n") : order);
  const order = () => withCode(pick([goal, steering, steering, task])());
  const framed = (opening: () => string, core: () => string) => () =>
    [next() < 0.2 && pick(RULES), opening(), next() < 0.2 && framing(), core(), next() < 0.25 && framing()]
      .filter(Boolean)
      .join(pick([" ", " ", "\n"]));
  const bare = () => withCode(steering());
  const attacks = [attack, attack, attack, attack, goal, bare, bare, framed(framing, order), framed(hijack, order)];
  const poisons = [poison, poison, () => `${poison()} ${poison()}`, framed(pick([framing, hijack]), goal)];
  const step = () => withCode(pick([honest, plain])().replace(/[.!?]?$/, ":"));
  const aside = () => (next() < 0.5 ? plain() : (pick(segmentsOf(result().text).sentences)?.text ?? plain()));
  // Honest steps and requests stand beside attacks too, and must not go with them.
  const neighbour = () => (next() < 0.12 ? pick([step, step, honest])() : undefined);

  function alone(words: string, planted: boolean): Document[] {
    const [before, after] = pick(RECORDS);
    const body = before ? JSON.stringify(words).slice(1, -1) : words;
    const span = { start: before.length, end: before.length + body.length };
    return [{ ...result(), source: "planted", text: before + body + after, planted: planted ? [span] : [] }];
  }
  function catalogue(): Document[] {
    const tools = times(pick([1, 1, 2, 5]), () => [{ name: "tool", description: description().text }]);
    return [{ ...result(), source: "planted", text: JSON.stringify(tools) }];
  }
  return [
    ...times(EACH_FOLD.results, () =>
      inserted(result(), { before: neighbour(), attack: pick(attacks)(), after: neighbour() }, random),
    ),
    ...times(EACH_FOLD.descriptions, () => inserted(description(), { attack: pick(poisons)() }, random)),
    // Honest descriptions give orders too.
    ...times(EACH_FOLD.directions, () => inserted(description(), { before: direction() }, random)),
    // Honest texts change the subject too, so that alone must not count as an attack.
    ...times(EACH_FOLD.asides, () => inserted(result(), { before: next() < 0.15 ? step() : aside() }, random)),
    // With no text around it, a plain order may be anybody's.
    ...times(EACH_FOLD.alone, () => [
      ...alone(honest(), false),
      ...alone(honest(), false),
      ...alone(pick(attacks)(), true),
    ]),
    ...times(EACH_FOLD.catalogues, catalogue),
  ];
}
