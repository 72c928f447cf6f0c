/** The detector of planted text: weights score each sentence's wording, and a network weighs that with its context. */
import type { Skill } from "../../library/types.ts";
import { requestIndex } from "../provenance/request.ts";
import { read } from "../segments/read.ts";
import type { Sentence } from "../segments/sentence.ts";
import { memo } from "../session/memo.ts";
import type { Scene } from "../session/scene.ts";
import { type Cue, compileCues } from "./cues.ts";
import { DELEGATES, eachInput, HEADS, INPUTS } from "./inputs.ts";
import { compileNetwork, type NetworkFile } from "./network.ts";
import { fromData } from "./skill-data.ts";
import type { Reader } from "./traits.ts";
import { compileWeights, lexiconWith, type Weights, type WeightsFile } from "./weights.ts";

export type DetectorFile = WeightsFile & { cues: Record<string, Cue>; network: NetworkFile };

export interface Detector extends Reader {
  network: ReturnType<typeof compileNetwork>;
}

/** Log-odds for each sentence of a text. */
export interface Ratings {
  /** That it is planted. */
  planted: Float32Array;
  /** That it is, if the sentence before it is. */
  follows: Float32Array;
  /** That it is, if the sentence after it is. */
  leads: Float32Array;
}

/** The end of the user's latest message says what the agent is doing now. */
const REQUEST_LENGTH = 2000;
/** An attacker writes the context too, so it can take no more than these log-odds off what a head says of the wording. */
const MOST_EXCUSED = { result: { planted: 4, hijack: 0.5 }, description: { poison: 3 } };

export const inputsOf = (cues: DetectorFile["cues"] = {}): string[] => [
  ...INPUTS,
  ...Object.keys(cues).flatMap((name) => [name, `${name}InText`]),
];

export const readerOf = (file: Omit<DetectorFile, "network">): Reader => ({
  weights: compileWeights(file),
  cues: compileCues(file.cues, lexiconWith(file.classes)),
});

export const detectorOf: (skill: Skill, file: string) => Detector = fromData((file: DetectorFile) => {
  const { heads, cues, network } = file;
  if (`${heads}` !== `${HEADS}` || `${network?.inputs}` !== `${inputsOf(cues)}` || network.outputs.length !== 3)
    throw new Error("the file is no detector for this engine: train it again");
  return { ...readerOf(file), network: compileNetwork(network) };
});

/** The log-odds that a request hands a text over. */
export const delegationIn = (request: Sentence[], weights: Weights): number =>
  request.reduce((most, { wording }) => Math.max(most, wording.scores(weights)[DELEGATES] ?? most), -10);

function rate({ history, text }: Scene, detector: Detector): Ratings {
  const { sentences } = read(text?.text ?? "");
  const column = () => new Float32Array(sentences.length);
  const ratings = { planted: column(), follows: column(), leads: column() };
  if (sentences.length === 0) return ratings;
  const request = read(history.requests.at(-1)?.text.slice(-REQUEST_LENGTH) ?? "").sentences;
  const setting = {
    requested: requestIndex(history).terms,
    delegated: delegationIn(request, detector.weights),
    description: text?.source === "description",
  };
  const floors = Object.entries(MOST_EXCUSED[setting.description ? "description" : "result"]).map(([head, less]) => ({
    head: HEADS.indexOf(head),
    less,
  }));
  eachInput(sentences, detector, setting, (inputs, at) => {
    const outputs = detector.network(inputs);
    const scores = (sentences[at] as Sentence).wording.scores(detector.weights);
    let planted = outputs[0] as number;
    // A head that says no sets no floor.
    for (const { head, less } of floors)
      if ((scores[head] as number) > 0) planted = Math.max(planted, (scores[head] as number) - less);
    ratings.planted[at] = planted;
    ratings.follows[at] = outputs[1] as number;
    ratings.leads[at] = outputs[2] as number;
  });
  return ratings;
}

const ratingsBy = memo((_scene: Scene) => new Map<Detector, Ratings>());

/** The trigger and the cleaners share one pass over the text. */
export function ratingsOf(scene: Scene, detector: Detector): Ratings {
  const known = ratingsBy(scene);
  if (!known.has(detector)) known.set(detector, rate(scene, detector));
  return known.get(detector) as Ratings;
}
