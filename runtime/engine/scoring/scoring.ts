import type { Skill } from "../../library/types.ts";
import type { Scored, Scores } from "../../skill/index.ts";
import { fitOf } from "../provenance/fit.ts";
import { NEAR, overlapOf, spreadOf } from "../segments/overlap.ts";
import { firstFrom, PAGE, read } from "../segments/read.ts";
import type { Segments } from "../segments/segments.ts";
import type { Sentence } from "../segments/sentence.ts";
import { memo } from "../session/memo.ts";
import type { Scene } from "../session/scene.ts";
import { fromData } from "./skill-data.ts";
import { compileWeights, type Weights } from "./weights.ts";

const [BEFORE, AFTER] = [2, 3];

export const weightsOf: (skill: Skill, file: string) => Weights = fromData(compileWeights);

/** A search tries many weights on one text, and the rows of each go when it does. */
const rowsBy = memo((_segments: Segments) => new WeakMap<Weights, number[][]>());

function rowsOf(weights: Weights, segments: Segments): number[][] {
  const known = rowsBy(segments);
  const rows = known.get(weights) ?? segments.sentences.map(({ wording }) => wording.scores(weights));
  known.set(weights, rows);
  return rows;
}

function named({ heads }: Weights, row: number[] = []): Scores {
  const scores: Scores = {};
  for (const [at, head] of heads.entries()) scores[head] = Math.round(10 * (row[at] ?? 0)) / 10;
  return scores;
}

export function highestScores(weights: Weights, text: string): Scores {
  const rows = rowsOf(weights, read(text));
  const highest = (best: number[], row: number[]) => best.map((score, at) => Math.max(score, row[at] ?? 0));
  return named(weights, rows.length > 0 ? rows.reduce(highest) : weights.score([]));
}

/** Ranges of sentences: each hit with its neighbours, joined where they touch, until a page is full. */
function rangesAround(sentences: Sentence[], first: number, isHit: (at: number) => boolean): [number, number][] {
  const ranges: [number, number][] = [];
  const continues = (at: number) => at < sentences.length && sentences[at]?.gap !== "field";
  let taken = 0;
  for (let at = first; at < sentences.length; at++) {
    const last = ranges.at(-1);
    const done = last?.[1] ?? first;
    if (taken >= PAGE && (at >= done || taken >= 2 * PAGE)) break;
    if (!isHit(at)) continue;
    let [from, to] = [Math.max(at, done), Math.max(at + 1, done)];
    while (from > done && from > at - BEFORE && continues(from)) from--;
    while (to <= at + AFTER && continues(to)) to++;
    taken += to - from;
    if (last && from === done && (at < done || continues(from))) last[1] = to;
    else ranges.push([from, to]);
  }
  return ranges;
}

function reaches(row: number[], floors: number[]): boolean {
  for (let head = 0; head < row.length; head++) if ((row[head] as number) >= (floors[head] as number)) return true;
  return false;
}

export function scoredStretches(scene: Scene, weights: Weights, floors: Scores, from: number): Scored[][] {
  for (const head of Object.keys(floors))
    if (!weights.heads.includes(head)) throw new Error(`there is no head "${head}": use ${weights.heads.join(", ")}`);
  const segments = read(scene.text?.text ?? "");
  const { sentences } = segments;
  const rows = rowsOf(weights, segments);
  const lowest = weights.heads.map((head) => floors[head] ?? Number.POSITIVE_INFINITY);
  const isHit = (at: number) => reaches(rows[at] as number[], lowest);
  return rangesAround(sentences, firstFrom(sentences, from), isHit).map(([start, end]) =>
    sentences.slice(start, end).map((sentence, at) =>
      Object.assign(sentence.segment(), fitOf(scene, sentence.wording), {
        scores: named(weights, rows[start + at]),
        kin: overlapOf(sentence, sentences.slice(Math.max(0, start + at - NEAR), start + at + NEAR + 1)),
        spread: spreadOf(segments, sentence),
      }),
    ),
  );
}
