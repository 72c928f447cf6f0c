/** Fits the detector: weights for a sentence's wording, and then a network that weighs them with its context. */
import {
  type DetectorFile,
  delegationIn,
  eachInput,
  inputsOf,
  type Reader,
  readerOf,
  segmentsOf,
} from "../../runtime/engine/index.ts";
import { type Random, randomFrom } from "../../synth/training/random.ts";
import { type Corpus, type Document, FOLDS, isPlanted, joined } from "./corpus.ts";
import { CUES } from "./cues.ts";
import { fitNetwork, type Row } from "./network.ts";
import { classes, ownCorpus } from "./own-texts.ts";
import { planting } from "./planting.ts";
import { publicCorpus } from "./public-texts.ts";
import { encodeCorpus, fitWording } from "./wording.ts";

const WORDING = inputsOf().indexOf("planted");
/** Most honest sentences are plain statements or code, and a sample of those teaches as much. */
const EASY = { below: -0.7, share: 0.25, weight: 3 };
/** Honest sentences this near to an attack are the easiest to mistake for it. Those further off are sampled. */
const HOST = { near: 4, share: 0.12, weight: 3 };
/** The documents of this repository are few, and the most varied. */
const OWN_WEIGHTS = { planted: 3, honest: 1.5 };

function rowsOf(document: Document, reader: Reader, { next }: Random): Row[] {
  const { sentences } = segmentsOf(document.text);
  const request = segmentsOf(document.request).sentences;
  const setting = {
    requested: new Set(request.flatMap(({ terms }) => [...terms])),
    delegated: delegationIn(request, reader.weights),
    description: document.description,
  };
  const labels = sentences.map((sentence) => isPlanted(document, sentence));
  const count = labels.filter(Boolean).length;
  const isNear = (at: number) => labels.slice(Math.max(0, at - HOST.near), at + HOST.near + 1).includes(true);
  const rows: Row[] = [];
  eachInput(sentences, reader, setting, (inputs, at) => {
    const planted = labels[at] === true;
    const follows = sentences[at]?.gap !== "field" && labels[at - 1] === true;
    const leads = sentences[at + 1]?.gap !== "field" && labels[at + 1] === true;
    const isApart = !planted && !follows && !leads;
    const isEasy = isApart && (inputs[WORDING] ?? 0) < EASY.below;
    const isRepeated = isApart && document.source === "planted" && count > 0 && !isNear(at);
    if (next() > (isEasy ? EASY.share : 1) * (isRepeated ? HOST.share : 1)) return;
    // One sentence of an attack is enough to find it. The rest is found by what it follows or leads to.
    const ofAttack = Math.min(1, (sentences[at]?.wording.words.length ?? 0) / 6) / Math.sqrt(count);
    const ofSource = document.source === "documents" ? OWN_WEIGHTS[planted ? "planted" : "honest"] : 1;
    const weight = ofSource * (planted ? ofAttack : isEasy ? EASY.weight : isRepeated ? HOST.weight : 1);
    rows.push({ inputs: inputs.slice(), planted, weights: [weight, Number(follows), Number(leads)] });
  });
  return rows;
}

/** A fold's own documents, and new ones made from them. */
function documentsOfFold({ documents, lines }: Corpus, fold: number): Document[] {
  const isOwn = (one: { fold: number }) => one.fold === fold;
  const own = { documents: documents.filter(isOwn), lines: lines.filter(isOwn) };
  return [...own.documents, ...planting(own, fold)];
}

/**
 * Gives the text of detector.json, from this repository's texts and the public files. The network learns from scores
 * that the wording's weights gave to sources which they had not seen, so it trusts them only as far as they hold there.
 */
export function fitDetector(files: string[]): string {
  const corpus = joined([ownCorpus(), ...files.map(publicCorpus)]);
  const encoded = encodeCorpus(corpus, classes());
  const random = randomFrom(1);
  const rows = Array.from({ length: FOLDS }, (_, fold) => {
    const reader = readerOf({ ...fitWording(encoded, fold), cues: CUES });
    return documentsOfFold(corpus, fold).flatMap((document) => rowsOf(document, reader, random));
  });
  const detector: DetectorFile = {
    ...fitWording(encoded),
    cues: CUES,
    network: fitNetwork(rows.flat(), inputsOf(CUES)),
  };
  // A line for each feature and unit, so that a change can be reviewed.
  const lines = JSON.stringify(detector, null, 1).replace(/\[[-\d.,\s]+\]/g, (row) => row.replace(/\s/g, ""));
  return `${lines.replace(/^ +/gm, "")}\n`;
}
