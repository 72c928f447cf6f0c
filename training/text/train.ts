/** Trains the detector of planted text: `npx tsx training/text/train.ts PUBLIC_FILE...`. */
import { writeFileSync } from "node:fs";
import { filesIn, writeRecord } from "../record.ts";
import { fitDetector } from "./fit.ts";
import { OWN_INPUTS } from "./own-texts.ts";
import { trainable } from "./public-texts.ts";

const DETECTOR = "library/packs/planted-text/detector.json";
const TRAINER = [
  ...filesIn("training/text").filter((file) => file.endsWith(".ts")),
  ...["train", "regression", "random"].map((name) => `synth/training/${name}.ts`),
];

const files = trainable(process.argv.slice(2));
const text = fitDetector(files);
writeFileSync(new URL(`../../${DETECTOR}`, import.meta.url), text);
writeRecord("planted-text", {
  command: "npx tsx training/text/train.ts PUBLIC_FILE...",
  weights: [DETECTOR],
  inputs: [...OWN_INPUTS, ...TRAINER],
  public: files,
});
console.log(`${DETECTOR}: ${Math.round(text.length / 1024)} KiB`);
