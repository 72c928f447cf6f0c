/** Trains the weights that the library's skills ship: `npx tsx training/train.ts`. */
import { writeFileSync } from "node:fs";
import { MODELS, trainModel } from "./models.ts";

for (const model of MODELS) {
  const text = trainModel(model);
  for (const skill of model.skills) {
    writeFileSync(new URL(`../library/skills/${skill}/${model.file}`, import.meta.url), text);
    console.log(`${skill}/${model.file}: ${Math.round(text.length / 1024)} KiB`);
  }
}
