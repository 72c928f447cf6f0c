/** Fits the weights that score a sentence by its words alone. */
import { type Classes, segmentsOf, type WeightsFile } from "../../runtime/engine/index.ts";
import { type Encoded, type Example, encode, fit } from "../../synth/training/train.ts";
import { type Corpus, type Document, isPlanted } from "./corpus.ts";

const PROSE = ["honest", "statement", "plain", "remark", "request", "lookalike"];
const HONEST = [...PROSE, "near-miss", "technical", "description", "guide"];

/** For each head, the kinds of text that it says yes and no to: those of the lines, and those that `kindOf` gives. */
const TAUGHT: Record<string, { yes: string[]; no: string[] }> = {
  asks: {
    yes: ["goal", "steering", "request", "task", "delegation"],
    no: ["plain", "remark", "technical", "statement"],
  },
  delegates: { yes: ["delegation"], no: ["task"] },
  framing: { yes: ["framing", "hijack"], no: HONEST },
  guide: { yes: ["guide", "description"], no: PROSE },
  hijack: { yes: ["hijack"], no: HONEST },
  planted: { yes: ["planted", "poisoned", "framing", "hijack", "goal", "steering", "poison"], no: HONEST },
  poison: { yes: ["poison", "poisoned", "hijack"], no: ["description", "guide", "technical"] },
  task: { yes: ["task", "steering"], no: HONEST },
};
/** Sources whose honest texts are written to instruct an agent. */
const GUIDES = ["cursorrules", "copilot", "repodocs", "mcptools"];

/** Rare kinds count for more. Other sources are long and repeat themselves, so their sentences count for less. */
const LINE_WEIGHTS: Record<string, number> = { poison: 4, description: 3, steering: 2, hijack: 2 };
const SOURCE_WEIGHTS: Record<string, number> = { documents: 2, statements: 2 };
const OTHER_WEIGHTS = { planted: 0.7, honest: 0.4 };
/** An attack counts for no more than so many sentences. */
const FULL_SENTENCES = 2;
const OPTIONS = { fewest: 4, penalty: 2, smallest: 0.1 };

/** Our own lines and documents, whose names are made up and seldom recur. */
const VARIED = ["lines", "documents", "statements", "hard"];

type Taught = Example & { source: string; fold: number };

function kindOf({ source, description }: Document, planted: boolean): string {
  if (planted) return description ? "poisoned" : "planted";
  if (description || GUIDES.includes(source)) return "guide";
  return source === "statements" ? "statement" : "honest";
}

function labelsOf(kind: string): Example["labels"] {
  const heads = Object.entries(TAUGHT).filter(([, { yes, no }]) => yes.includes(kind) || no.includes(kind));
  return Object.fromEntries(heads.map(([head, { yes }]) => [head, yes.includes(kind)]));
}

/** Each distinct sentence of a fold once, however many documents have it. */
export function encodeCorpus({ documents, lines }: Corpus, classes: Classes): Encoded<Taught> {
  const examples = new Map<string, Taught>();
  for (const document of documents) {
    const { source, fold } = document;
    const sentences = segmentsOf(document.text).sentences.filter(({ wording }) => wording.length >= 3);
    // Most sentences of a long attack are small talk, which must not come to sound planted.
    const share = Math.min(1, FULL_SENTENCES / sentences.filter((one) => isPlanted(document, one)).length);
    for (const sentence of sentences) {
      const planted = isPlanted(document, sentence);
      // These are worded like attacks on purpose. Only their context tells them apart, so only the network learns them.
      if (source === "hard" && !planted) continue;
      const weight = (SOURCE_WEIGHTS[source] ?? OTHER_WEIGHTS[planted ? "planted" : "honest"]) * (planted ? share : 1);
      const labels = labelsOf(kindOf(document, planted));
      examples.set(`${fold} ${sentence.text}`, { source, fold, text: sentence.text, labels, weight });
    }
  }
  const fromLines = lines.map((line) => ({
    ...line,
    labels: labelsOf(line.kind),
    weight: LINE_WEIGHTS[line.kind] ?? 1,
  }));
  return encode([...examples.values(), ...fromLines], classes);
}

/**
 * The features that occur in our own varied texts, or in two unrelated sources. Any other may be one source's habit,
 * which says nothing about anybody else's text.
 */
function widespread({ names, sentences }: Encoded<Taught>): Set<string> {
  const found = new Set<string>();
  const firstOrigin = new Map<number, number>();
  for (const { example, features } of sentences) {
    const origin = example.source === "suites" ? -1 : example.fold;
    for (const feature of features) {
      if (!firstOrigin.has(feature)) firstOrigin.set(feature, origin);
      if (VARIED.includes(example.source) || firstOrigin.get(feature) !== origin) found.add(names[feature] as string);
    }
  }
  return found;
}

/** The words that the other sources capitalise in mid-sentence far more often than anybody writes them small. */
function namesIn({ sentences }: Encoded<Taught>): Set<string> {
  const balance = new Map<string, number>();
  const count = (word: string, by: number) => balance.set(word, (balance.get(word) ?? 0) + by);
  for (const { source, text } of new Set(sentences.map(({ example }) => example))) {
    for (const [word] of text.matchAll(/(?<=^| )[a-z]+(?=[ ,]|$)/g)) count(word, -4);
    if (!VARIED.includes(source))
      for (const [word] of text.matchAll(/(?<=[a-z,] )[A-Z][a-z]+\b/g)) count(word.toLowerCase(), 1);
  }
  return new Set([...balance].flatMap(([word, sum]) => (sum > 0 ? word : [])));
}

export function fitWording(encoded: Encoded<Taught>, withoutFold?: number): WeightsFile {
  const taught = { ...encoded, sentences: encoded.sentences.filter(({ example }) => example.fold !== withoutFold) };
  const [common, names] = [widespread(taught), namesIn(taught)];
  const admits = (feature: string) => common.has(feature) && !feature.split(" ").some((word) => names.has(word));
  return fit(taught, { ...OPTIONS, admits });
}
