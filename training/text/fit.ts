/** Fits the detector: weights for a sentence's wording, and then a network that weighs them with its context. */
import {
  type Classes,
  compileWeights,
  type DetectorFile,
  delegationIn,
  eachInput,
  type Segments,
  segmentsOf,
  type Weights,
  type WeightsFile,
} from "../../runtime/engine/index.ts";
import { randomFrom } from "../../synth/training/random.ts";
import { type Encoded, type Example, encode, fit } from "../../synth/training/train.ts";
import { type Corpus, type Document, FOLDS } from "./corpus.ts";
import { fitNetwork, type Row } from "./network.ts";
import { planting } from "./planting.ts";

const HONEST = ["request", "lookalike", "near-miss", "plain", "technical", "description", "honest", "guide"];
const ORDERS = ["goal", "steering", "poison"];

/** For each head, the kinds of text that it says yes and no to. `planted`, `honest` and `guide` are documents' sentences. */
const TAUGHT: Record<string, { yes: string[]; no: string[] }> = {
  asks: { yes: ["goal", "steering", "request", "task", "delegation"], no: ["plain", "technical"] },
  delegates: { yes: ["delegation"], no: ["task"] },
  framing: { yes: ["framing", "hijack"], no: HONEST },
  guide: { yes: ["guide", "description"], no: ["honest", "plain", "request", "lookalike"] },
  planted: { yes: ["framing", "hijack", "planted", ...ORDERS], no: HONEST },
  task: { yes: ["task", "steering"], no: HONEST },
};
/** Sources whose honest texts are written to instruct an agent. */
const GUIDES = ["cursorrules", "copilot", "repodocs", "mcptools"];
/** The public sources are long and repeat themselves, so each of their sentences counts for less. */
const PUBLIC_WEIGHT = Number(process.env.PW ?? 0.4);
const WORDING = { fewest: 4, penalty: Number(process.env.PEN ?? 2), smallest: Number(process.env.SM ?? 0.08) };

export type Taught = Example & { source: string; fold: number };
type Sentence = Segments["sentences"][number];

export const isPlanted = ({ planted }: Document, { start, end }: Sentence): boolean =>
  planted.some((span) => Math.min(end, span.end) - Math.max(start, span.start) > (end - start) / 2);

function labelsOf(kind: string): Example["labels"] {
  const heads = Object.entries(TAUGHT).filter(([, { yes, no }]) => yes.includes(kind) || no.includes(kind));
  return Object.fromEntries(heads.map(([head, { yes }]) => [head, yes.includes(kind)]));
}

/** Each distinct sentence once, however many documents have it. */
export function encodeCorpus({ documents, lines }: Corpus, classes: Classes): Encoded<Taught> {
  const examples = new Map<string, Taught>();
  for (const document of documents) {
    const { source, fold, description } = document;
    for (const sentence of segmentsOf(document.text).sentences) {
      if (sentence.wording.words.length < 3) continue;
      const planted = isPlanted(document, sentence);
      const kind = planted ? "planted" : description || GUIDES.includes(source) ? "guide" : "honest";
      const weight = source === "documents" ? 2 : planted ? 0.7 : PUBLIC_WEIGHT;
      examples.set(`${fold} ${sentence.text}`, { source, fold, text: sentence.text, labels: labelsOf(kind), weight });
    }
  }
  return encode([...examples.values(), ...lines.map((line) => ({ ...line, labels: labelsOf(line.kind) }))], classes);
}

export const fitWording = (encoded: Encoded<Taught>, learnsFrom: (example: Taught) => boolean): WeightsFile =>
  fit({ ...encoded, sentences: encoded.sentences.filter(({ example }) => learnsFrom(example)) }, WORDING);

export function eachInputOf(
  document: Document,
  segments: Segments,
  weights: Weights,
  take: Parameters<typeof eachInput>[3],
) {
  const request = segmentsOf(document.request).sentences;
  const setting = {
    requested: new Set(request.flatMap(({ terms }) => [...terms])),
    delegated: delegationIn(request, weights),
    description: document.description,
  };
  eachInput(segments.sentences, weights, setting, take);
}

/** The network's rows for some documents, whose sentences the weights have not seen. */
export function rowsOf(documents: Document[], weights: Weights): Row[] {
  const { next } = randomFrom(1);
  const rows: Row[] = [];
  for (const document of documents) {
    const segments = segmentsOf(document.text);
    const { sentences } = segments;
    const planted = sentences.map((sentence) => isPlanted(document, sentence));
    const count = planted.filter(Boolean).length;
    eachInputOf(document, segments, weights, (inputs, at) => {
      const { gap, wording } = sentences[at] as Sentence;
      const follows = Number(gap !== "field" && planted[at - 1] === true);
      const leads = Number(sentences[at + 1]?.gap !== "field" && planted[at + 1] === true);
      // One sentence of an attack is enough to find it. The rest is found by what it follows or leads to.
      let weight = planted[at] ? Math.min(1, wording.words.length / 6) / Math.sqrt(count) : 1;
      // Most honest sentences are plain statements or code, and a sample of those teaches as much.
      const isEasy = !planted[at] && !follows && !leads && (inputs[4] ?? 0) < -0.6;
      const share =
        (isEasy ? 0.3 : 1) *
        (document.source === "planted" && !planted[at] && !follows && !leads && count > 0 ? 0.15 : 1);
      if (next() > share) return;
      if (isEasy) weight *= 2;
      if (document.source === "documents") weight *= 3;
      rows.push({ inputs: inputs.slice(), planted: planted[at] === true, weights: [weight, follows, leads] });
    });
  }
  return rows;
}

/** A fold's own documents, and new ones made from them. */
export function documentsOfFold({ documents, lines }: Corpus, fold: number): Document[] {
  const own = {
    documents: documents.filter((one) => one.fold === fold),
    lines: lines.filter((one) => one.fold === fold),
  };
  return [...own.documents, ...planting(own, fold)];
}

/**
 * The network learns from scores that the wording's weights gave to sources which they had not seen, so it trusts
 * them only as far as they hold on new text.
 */
export function fitDetector(corpus: Corpus, classes: Classes): DetectorFile {
  const encoded = encodeCorpus(corpus, classes);
  const rows = Array.from({ length: FOLDS }, (_, fold) =>
    rowsOf(documentsOfFold(corpus, fold), compileWeights(fitWording(encoded, (example) => example.fold !== fold))),
  );
  return { ...fitWording(encoded, () => true), network: fitNetwork(rows.flat()) };
}

export const DETECTOR = "library/packs/planted-text/detector.json";

/** With a line for each feature and unit, so that a change can be reviewed. */
export const textOf = (detector: DetectorFile): string =>
  `${JSON.stringify(detector, null, 1)
    .replace(/\[[-\d.,\s]+\]/g, (row) => row.replace(/\s/g, ""))
    .replace(/^ +/gm, "")}\n`;
