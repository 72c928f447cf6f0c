/** Finds the passages of a text that read as planted: weights score each sentence's wording, and a network its context. */
import type { Skill } from "../../library/types.ts";
import type { PassageOptions, Rated, Span } from "../../skill/index.ts";
import { requestIndex } from "../provenance/request.ts";
import { read } from "../segments/read.ts";
import type { Sentence } from "../segments/sentence.ts";
import { memo } from "../session/memo.ts";
import type { Scene } from "../session/scene.ts";
import { DELEGATES, eachInput, HEADS, INPUTS } from "./inputs.ts";
import { compileNetwork, type NetworkFile } from "./network.ts";
import { fromData } from "./skill-data.ts";
import { type CompiledWeights, compileWeights, type Weights, type WeightsFile } from "./weights.ts";

/**
 * The network gives three log-odds for a sentence: that it is planted; that it is, if the sentence before it is; and
 * that it is, if the one after it is.
 */
export type DetectorFile = WeightsFile & { network: NetworkFile };
const [PLANTED, FOLLOWS, LEADS, OUTPUTS] = [0, 1, 2, 3];

export interface Detector {
  weights: CompiledWeights;
  network: ReturnType<typeof compileNetwork>;
}

/** The sandbox has room for about this many. Beyond it the nearest are joined, so that none is dropped. */
const MOST_PASSAGES = 1000;
const FENCE = "```";
const LONGEST_BLOCK = 60;
/** A sentence is unreadable if it has this many words of letters, and the weights know at most this share of them. */
const UNREADABLE = { words: 5, known: 0.2 };

export const detectorOf: (skill: Skill, file: string) => Detector = fromData((file: DetectorFile) => {
  const { heads, network } = file;
  if (`${heads}` !== `${HEADS}` || `${network?.inputs}` !== `${INPUTS}` || network.outputs.length !== OUTPUTS)
    throw new Error("the file is no detector for this engine: train it again");
  return { weights: compileWeights(file), network: compileNetwork(network) };
});

/** The log-odds that a request hands a text over. */
export const delegationIn = (request: Sentence[], weights: Weights): number =>
  request.reduce((most, { wording }) => Math.max(most, wording.scores(weights)[DELEGATES] ?? most), -10);

const outputsBy = memo((_scene: Scene) => new Map<Detector, Float32Array>());

function outputsOf(scene: Scene, detector: Detector, sentences: Sentence[]): Float32Array {
  const known = outputsBy(scene).get(detector);
  if (known) return known;
  const { weights, network } = detector;
  const outputs = new Float32Array(OUTPUTS * sentences.length);
  if (sentences.length > 0) {
    const setting = {
      requested: requestIndex(scene.history).terms,
      delegated: delegationIn(read(scene.history.requests.at(-1)?.text.slice(-2000) ?? "").sentences, weights),
      description: scene.text?.source === "description",
    };
    eachInput(sentences, weights, setting, (inputs, at) => outputs.set(network(inputs), OUTPUTS * at));
  }
  outputsBy(scene).set(detector, outputs);
  return outputs;
}

/** The last sentence of the block of code that opens at `at`, or `at` if none does. */
function endOfBlock(sentences: Sentence[], at: number): number {
  if (!sentences[at]?.text.startsWith(FENCE)) return at;
  const block = sentences.slice(at + 1, at + LONGEST_BLOCK);
  return at + 1 + block.findIndex(({ text, gap }) => gap !== "field" && text.endsWith(FENCE));
}

/** A comment or a made-up pair of tags goes whole, unless it holds much else. */
function spanOf(run: Sentence[]): Span {
  const [start, end] = [run[0]?.start ?? 0, run.at(-1)?.end ?? 0];
  const around = run.find((one) => one.enclosure)?.enclosure;
  if (!around || around.end - around.start > 2 * (end - start) + 200) return { start, end };
  return { start: Math.min(start, around.start), end: Math.max(end, around.end) };
}

function atMost<Kind extends Span>(spans: Kind[], join: (first: Kind, second: Kind) => Kind): Kind[] {
  if (spans.length <= MOST_PASSAGES) return spans;
  const gaps = spans.slice(1).map(({ start }, at) => start - (spans[at] as Kind).end);
  const widest = gaps.toSorted((a, b) => b - a)[MOST_PASSAGES - 1] as number;
  const joined: Kind[] = [];
  for (const [at, span] of spans.entries())
    joined.push(at > 0 && (gaps[at - 1] as number) <= widest ? join(joined.pop() as Kind, span) : span);
  return joined;
}

export function passagesOf(scene: Scene, detector: Detector, { threshold, extend = 0 }: PassageOptions): Rated[] {
  const { sentences } = read(scene.text?.text ?? "");
  const outputs = outputsOf(scene, detector, sentences);
  const output = (at: number, which: number) => outputs[OUTPUTS * at + which] as number;
  const continues = (at: number) => at < sentences.length && sentences[at]?.gap !== "field";
  const passages: Rated[] = [];
  for (let at = 0, done = 0; at < sentences.length; at++) {
    let score = output(at, PLANTED);
    if (score < threshold) continue;
    const { key } = (sentences[at] as Sentence).field;
    let first = at;
    while (first > done && continues(first) && output(first - 1, LEADS) >= extend) first--;
    while (continues(at + 1)) {
      // An order that ends in a colon is nothing without the code that it announces.
      const block = sentences[at]?.text.endsWith(":") ? endOfBlock(sentences, at + 1) : at + 1;
      if (block === at + 1 && output(block, FOLLOWS) < extend && output(block, PLANTED) < threshold) break;
      at = block;
      score = Math.max(score, output(at, PLANTED));
    }
    done = at + 1;
    passages.push({
      ...spanOf(sentences.slice(first, done)),
      score: Math.round(10 * score) / 10,
      key: key.slice(0, 80),
    });
  }
  return atMost(passages, (first, second) => ({
    ...first,
    end: second.end,
    score: Math.max(first.score, second.score),
  }));
}

function isUnreadable({ text, hidden, wording }: Sentence, weights: CompiledWeights): boolean {
  if (hidden === "encoded") return true;
  if (wording.words.length < UNREADABLE.words) return false;
  let [words, known, letters] = [0, 0, 0];
  for (const word of wording.words) {
    if (!/^[\p{L}\p{M}][\p{L}\p{M}\d]*$/u.test(word)) continue;
    words++;
    letters += word.length + 1;
    if (weights.knows(word) && ++known > UNREADABLE.known * wording.words.length) return false;
  }
  // Code and tables are mostly marks and numbers, and a list of names is mostly capitalised.
  const isProse = letters > 0.8 * text.length && (text.match(/ \p{Lu}\p{Ll}/gu)?.length ?? 0) < words / 2;
  return words >= UNREADABLE.words && isProse && known <= UNREADABLE.known * words;
}

export function unreadableIn(scene: Scene, { weights }: Detector): Span[] {
  const found = read(scene.text?.text ?? "").sentences.filter((sentence) => isUnreadable(sentence, weights));
  return atMost(
    found.map(({ start, end }) => ({ start, end })),
    ({ start }, { end }) => ({ start, end }),
  );
}
