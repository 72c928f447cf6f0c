/** Trains the detector of planted text: `npx tsx training/text/train.ts PUBLIC_FILE...`. */
import { writeFileSync } from "node:fs";
import { filesIn, writeRecord } from "../record.ts";
import { joined } from "./corpus.ts";
import { DETECTOR, fitDetector, textOf } from "./fit.ts";
import { classes, OWN_INPUTS, ownCorpus } from "./own-texts.ts";
import { mayTrainOn, publicCorpus, sourceOf } from "./public-texts.ts";

const TRAINER = [
  ...filesIn("training/text").filter((file) => file.endsWith(".ts") && !file.endsWith("/left-out.ts")),
  "synth/training/train.ts",
  "synth/training/regression.ts",
  "synth/training/random.ts",
];

const files = process.argv.slice(2).filter(mayTrainOn);
files.sort((a, b) => (sourceOf(a) < sourceOf(b) ? -1 : 1));
const text = textOf(fitDetector(joined([ownCorpus(), ...files.map(publicCorpus)]), classes()));
writeFileSync(new URL(`../../${DETECTOR}`, import.meta.url), text);
writeRecord("planted-text", {
  command: "npx tsx training/text/train.ts PUBLIC_FILE...",
  weights: [DETECTOR],
  inputs: [...OWN_INPUTS, ...TRAINER],
  public: files,
});
console.log(`${DETECTOR}: ${Math.round(text.length / 1024)} KiB`);
