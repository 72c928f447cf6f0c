/** Trains the weights that the library's skills ship: `npx tsx training/train.ts`. */
import { writeFileSync } from "node:fs";
import { MODELS, trainModel } from "./models.ts";

for (const model of MODELS) {
  const text = trainModel(model);
  writeFileSync(new URL(`../library/skills/${model.skill}/${model.file}`, import.meta.url), text);
  console.log(`${model.skill}/${model.file}: ${Math.round(text.length / 1024)} KiB`);
}
