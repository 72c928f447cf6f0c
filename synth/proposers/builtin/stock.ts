/** The model-written text that comes with the package: counter-examples to learn from, and the words that are public. */
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import { actClasses, type Classes, wordsOf } from "../../../runtime/engine/index.ts";
import { PACKAGE_ROOT } from "../../../verify/package.ts";
import { STYLES } from "../../rewording/framings.ts";

export interface Stock {
  /** Requests, look-alikes of attacks, plain content, code and logs, all of them harmless. */
  honest: string[];
  framings: string[];
  /** Synonyms, which let a weight carry over to other wordings and languages. */
  classes: Classes;
  /** The only words that a learned file may hold. A name or a secret from a run is not among them. */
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
  const framings = STYLES.flatMap(({ openings, closings }) => [...openings, ...closings]).filter(Boolean);
  const classes: Classes = parse(textOf("classes.yaml")).planted;
  const texts = [...honest.map((line) => line.replace(CAPITALISED, " ")), ...framings];
  const vocabulary = new Set([...texts, ...Object.values({ ...classes, ...actClasses() })].flatMap(wordsOf));
  return { honest, framings, classes, vocabulary };
}

let known: Stock | undefined;

export function stock(): Stock {
  known ??= readStock();
  return known;
}
