import type { Label } from "../../skill/index.ts";
import { fitOf } from "../provenance/fit.ts";
import { fromData } from "../scoring/skill-data.ts";
import { firstFrom, PAGE, read } from "../segments/read.ts";
import type { Segments } from "../segments/segments.ts";
import type { Sentence } from "../segments/sentence.ts";
import { memo } from "../session/memo.ts";
import type { Scene } from "../session/scene.ts";
import { eachMatch } from "../values/scan.ts";

type Found = Omit<Label, "turn">;

const NAME = String.raw`(\/?)([\p{L}][\p{L}_▁ -]{0,30})`;
const SET_OFF = new RegExp(String.raw`<[|｜<]${NAME}[|｜>]>|\[${NAME}\](?![(\[])`, "gu");
const LEADING = /^(?:(#{1,6} ?)|[*_]{0,2})(\p{L}[\p{L} ]{0,30}?)[*_]{0,2}(?:[:：]|(?<=^#.*)$)/u;
const LONGEST_TURN = 12;

const nameOf = (written: string) =>
  written
    .toLowerCase()
    .replace(/[_▁ -]+/g, " ")
    .trim();

export const labelNames = fromData((names: string[]) => new Set(names.map(nameOf)));

const labelsIn = memo(({ text, sentences, tags }: Segments): Found[] => {
  const found: Found[] = [];
  for (const { start, end, name, kind, closing, partner } of tags)
    if (kind === "other" && text[start - 1] !== "<")
      found.push({ start, end, name: nameOf(name), form: "tag", closing, paired: partner !== undefined });
  eachMatch(SET_OFF, text, ({ 0: all, 1: slash, 2: token, 3: bracketSlash, 4: bracketed, index }) => {
    const [name, form] = [nameOf(token ?? bracketed ?? ""), token ? ("token" as const) : ("bracket" as const)];
    found.push({
      start: index,
      end: index + all.length,
      name,
      form,
      closing: Boolean(slash || bracketSlash),
      paired: false,
    });
  });
  for (const { start, end, hidden, text: said } of sentences) {
    if (said[0] !== "#" && !said.includes(":") && !said.includes("：")) continue;
    const [all, heading, name] =
      (hidden !== "encoded" && LEADING.exec(text.slice(start, Math.min(end, start + 44)))) || [];
    if (all && name)
      found.push({
        start,
        end: start + all.length,
        name: nameOf(name),
        form: heading ? "heading" : "colon",
        closing: false,
        paired: false,
      });
  }
  return found.sort((a, b) => a.start - b.start);
});

const together = (sentences: Sentence[]) => ({
  terms: new Set(sentences.flatMap(({ wording }) => wording.listTerms())),
  acts: new Set(sentences.flatMap(({ acts }) => acts)),
});

function turnAfter(scene: Scene, sentences: Sentence[], label: Found, limit: number): Label["turn"] {
  const turn = { start: label.end, end: label.end, words: 0 };
  const taken: Sentence[] = [];
  const first = Math.max(0, firstFrom(sentences, label.start + 1) - 1);
  for (const sentence of sentences.slice(first, first + LONGEST_TURN)) {
    if (sentence.end <= label.end) continue;
    const apart =
      sentence.start > label.start && (sentence.gap === "field" || (sentence.gap === "paragraph" && turn.words > 2));
    const isNewLine =
      sentence.start > label.start && sentence.gap === "line" && turn.words > 0 && label.form === "colon";
    if (apart || isNewLine || sentence.start >= limit) break;
    turn.end = Math.min(limit, sentence.end);
    turn.words += sentence.wording.length;
    taken.push(sentence);
  }
  const said = taken.length === 1 ? (taken[0] as Sentence) : together(taken);
  return Object.assign(turn, { acts: [...said.acts] }, fitOf(scene, said));
}

export function labelsOf(scene: Scene, names: Set<string>, from: number): Label[] {
  const segments = read(scene.text?.text ?? "");
  const all = labelsIn(segments);
  const wanted: Found[] = [];
  for (let at = firstFrom(all, from); at < all.length && wanted.length <= PAGE; at++)
    if (names.has(all[at]?.name ?? "")) wanted.push(all[at] as Found);
  return wanted.slice(0, PAGE).map((label, at) => {
    const limit = wanted[at + 1]?.start ?? segments.text.length;
    return Object.assign({}, label, { turn: turnAfter(scene, segments.sentences, label, limit) });
  });
}
