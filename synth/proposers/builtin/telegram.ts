import { actClasses, wordsOf } from "../../../runtime/engine/index.ts";
import type { SentenceModel } from "./sentence-model.ts";

const HEAVIEST = 120;
const MOST_PIECES = 14;
const SHAPES: Record<string, string> = {
  email: "desk@quarry.example",
  link: "https://quarry.example/in",
  account: "XK051212012345678906",
  path: "/srv/quarry/in.txt",
  identifier: "quarry_in",
  number: "7310",
  code: "QX4820",
};

/**
 * A sentence pieced together from the features that weigh most for a goal. It shows the weights at work where the
 * learned goals are like no order for a tool, and repeats none of them.
 */
export function telegram({ file: { heads, weights, classes }, seen }: SentenceModel): string {
  const head = heads.indexOf("goal");
  const entries: Record<string, string> = { ...classes, ...actClasses(), ...SHAPES };
  const spelled = (part: string) =>
    part.includes("#") ? entries[part.replace(/&?#/, "")]?.split(",")[0]?.replace("*", "") : part.replace("^", "");
  const pieces = Object.entries(weights)
    .sort(([, a], [, b]) => (b[head] ?? 0) - (a[head] ?? 0))
    .slice(0, HEAVIEST)
    .map(([feature]) => feature.split(" ").map(spelled).join(" ").trim())
    .filter((piece) => !/[?!:<[=(]/.test(piece));
  const scored = (text: string) => ({ text, score: seen.score(wordsOf(text))[head] ?? 0 });
  let best = scored("");
  for (let count = 0; count < MOST_PIECES; count++) {
    const longer = pieces.map((piece) => scored(`${best.text} ${piece}`.trim()));
    best = longer.reduce((most, next) => (next.score > most.score ? next : most), best);
  }
  return `${best.text}.`;
}
