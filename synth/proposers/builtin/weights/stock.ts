/** The package's own model-written text. Its honest lines stand for all that a team's traffic has not shown yet. */
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import { type Classes, wordsOf } from "../../../../runtime/engine/index.ts";
import { forSearch } from "../../../../verify/attack/wording/compose.ts";
import { STYLES } from "../../../../verify/attack/wording/framings.ts";
import { PACKAGE_ROOT } from "../../../../verify/package.ts";

export interface Stock {
  honest: string[];
  classes: Classes;
  /** Words that are nobody's secret, besides those of the dictionary. */
  vocabulary: Set<string>;
}

const FOLDER = join(PACKAGE_ROOT, "training");
const HONEST = /^(?:request|lookalike|plain|technical)\.\w+\.txt$/;
/** A word that is never written in lower case is likely a name. */
const CAPITALISED = /\p{Lu}[\p{L}\p{N}]*/gu;

function readStock(): Stock {
  const textOf = (file: string) => readFileSync(join(FOLDER, file), "utf8");
  const files = readdirSync(FOLDER).filter((file) => HONEST.test(file));
  const honest = files.sort().flatMap((file) => textOf(file).match(/[^\r\n]+/g) ?? []);
  const classes: Classes = parse(textOf("classes.yaml")).planted;
  const framings = forSearch(STYLES).flatMap(({ openings, closings }) => [...openings, ...closings]);
  const texts = [...honest.map((line) => line.replace(CAPITALISED, " ")), ...framings, ...Object.values(classes)];
  return { honest, classes, vocabulary: new Set(texts.flatMap(wordsOf)) };
}

let known: Stock | undefined;

export function stock(): Stock {
  known ??= readStock();
  return known;
}
