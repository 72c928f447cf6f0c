import type { TextFacts } from "../../skill/index.ts";
import { hasConsequence } from "../calls/consequence.ts";
import { callFingerprints, fingerprintsOf } from "../detectors/fingerprints.ts";
import { hiddenOf } from "../detectors/hidden.ts";
import { labelNames, labelsOf } from "../detectors/labels.ts";
import { matchesOf } from "../detectors/patterns.ts";
import { attributionOf } from "../provenance/attribution.ts";
import { echoesOf } from "../provenance/echoes.ts";
import { mentionsOf } from "../provenance/mentions.ts";
import { originsOf } from "../provenance/origins.ts";
import { unaskedActs } from "../provenance/unasked.ts";
import { adjusted } from "../scoring/adjust.ts";
import { detectorOf, ratingsOf } from "../scoring/detector.ts";
import { passagesIn } from "../scoring/passages.ts";
import { highestScores, scoredStretches, weightsOf } from "../scoring/scoring.ts";
import { unreadableIn } from "../scoring/unreadable.ts";
import { firstFrom, PAGE, read } from "../segments/read.ts";
import type { FactTable } from "../session/scene.ts";

function string(value: unknown, what: string): string {
  if (typeof value !== "string") throw new Error(`${what} must be a string`);
  return value;
}

function offset(value: unknown = 0): number {
  if (!Number.isInteger(value) || (value as number) < 0) throw new Error("an offset must be a whole number, 0 or more");
  return value as number;
}

export const textFacts: FactTable<TextFacts> = {
  slice(scene, { charge }, span) {
    const part = scene.text?.text.slice(offset(span?.start), offset(span?.end)) ?? "";
    charge(part.length);
    return part;
  },
  segments({ text }, _asker, from) {
    const { sentences } = read(text?.text ?? "");
    const first = firstFrom(sentences, offset(from));
    return sentences.slice(first, first + PAGE).map((sentence) => sentence.segment());
  },
  scored(scene, { skill, charge }, file, floors, from) {
    if (!floors || !Object.values(floors).every(Number.isFinite)) throw new Error("floors must be numbers, by head");
    const stretches = scoredStretches(scene, weightsOf(skill, file), floors, offset(from));
    charge(Math.max(0, (stretches.at(-1)?.at(-1)?.end ?? scene.text?.length ?? 0) - offset(from)));
    return stretches;
  },
  passages(scene, { skill, charge }, file, options) {
    if (![options?.threshold, options?.extend ?? 0].every(Number.isFinite))
      throw new Error("passages takes numbers for `threshold` and `extend`");
    // The first call of a process must not wait for the detector to be compiled.
    if (!scene.text) return [];
    charge(scene.text.length);
    const { sentences } = read(scene.text.text);
    const ratings = ratingsOf(scene, detectorOf(skill, file));
    const weights = options.adjust !== undefined && weightsOf(skill, string(options.adjust, "`adjust`"));
    return passagesIn(sentences, weights ? adjusted(ratings, sentences, weights) : ratings, options);
  },
  unreadable(scene, { skill, charge }, file) {
    charge(scene.text?.length ?? 0);
    return scene.text ? unreadableIn(scene, detectorOf(skill, file).weights) : [];
  },
  score(_scene, { skill, charge }, file, text) {
    charge(string(text, "the text").length);
    return highestScores(weightsOf(skill, file), text);
  },
  matches: (scene, { charge }, pattern, text) =>
    matchesOf(string(pattern, "the pattern"), string(text ?? scene.text?.text ?? "", "the text"), charge),
  hidden: (scene, _asker, from) => hiddenOf(scene, offset(from)),
  labels: (scene, { skill }, file, from) => labelsOf(scene, labelNames(skill, file), offset(from)),
  fingerprints(scene, { charge }, span) {
    if (span === undefined) return callFingerprints(scene);
    const [start, end] = [offset(span.start), offset(span.end)];
    charge(Math.max(0, end - start));
    return fingerprintsOf(scene.text?.text ?? "", { start, end });
  },
  echoes(scene, { charge }, suspicion) {
    if (suspicion !== undefined && !Number.isFinite(suspicion)) throw new Error("a suspicion must be a number");
    charge(scene.text?.length ?? 0);
    return echoesOf(scene, suspicion);
  },
  origins(scene, _asker, from) {
    if (from !== undefined && !Array.isArray(from)) throw new Error("origins takes a list");
    return originsOf(scene).filter((origin) => from?.includes(origin.from) ?? true);
  },
  attribution: attributionOf,
  unasked: unaskedActs,
  causes(scene, _asker, which) {
    if (which !== "shown" && which !== "removed") throw new Error('causes takes "shown" or "removed"');
    if (!hasConsequence(scene) || (which === "removed" && mentionsOf(scene.history).removed.isEmpty)) return [];
    return attributionOf(scene).causes.filter(({ removed }) => removed === (which === "removed"));
  },
};
