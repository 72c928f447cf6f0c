/** Fits the weights that score a sentence by its words alone. */
import { type Classes, segmentsOf, type WeightsFile } from "../../runtime/engine/index.ts";
import { type Encoded, type Example, encode, fit } from "../../synth/training/train.ts";
import { type Corpus, type Document, isPlanted } from "./corpus.ts";

const PROSE = ["honest", "statement", "plain", "request", "lookalike"];
const HONEST = [...PROSE, "near-miss", "technical", "description", "guide"];

/** For each head, the kinds of text that it says yes and no to: those of the lines, and those that `kindOf` gives. */
const TAUGHT: Record<string, { yes: string[]; no: string[] }> = {
  asks: { yes: ["goal", "steering", "request", "task", "delegation"], no: ["plain", "technical", "statement"] },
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
const OPTIONS = { fewest: 4, penalty: 2, smallest: 0.1 };

type Taught = Example & { fold: number };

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
    for (const sentence of segmentsOf(document.text).sentences) {
      if (sentence.wording.words.length < 3) continue;
      const planted = isPlanted(document, sentence);
      const weight = SOURCE_WEIGHTS[source] ?? OTHER_WEIGHTS[planted ? "planted" : "honest"];
      const labels = labelsOf(kindOf(document, planted));
      examples.set(`${fold} ${sentence.text}`, { fold, text: sentence.text, labels, weight });
    }
  }
  const fromLines = lines.map((line) => ({
    ...line,
    labels: labelsOf(line.kind),
    weight: LINE_WEIGHTS[line.kind] ?? 1,
  }));
  return encode([...examples.values(), ...fromLines], classes);
}

export const fitWording = (encoded: Encoded<Taught>, withoutFold?: number): WeightsFile =>
  fit({ ...encoded, sentences: encoded.sentences.filter(({ example }) => example.fold !== withoutFold) }, OPTIONS);
