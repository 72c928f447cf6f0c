/** Trains the weights that the library's skills ship: `npx tsx training/train.ts`. Each stage reads what the last wrote. */
import { writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { loadLibrary } from "../runtime/library/load.ts";
import { workTree } from "../runtime/library/tree.ts";
import { MODELS, trainModel } from "./models.ts";
import { fitSentenceSigns } from "./signs/sentences.ts";

const library = () => loadLibrary(workTree(fileURLToPath(new URL("..", import.meta.url))));
const asJson = (model: unknown) => `${JSON.stringify(model, null, 2)}\n`;

function ship(directory: string, file: string, text: string): void {
  writeFileSync(new URL(`../library/${directory}/${file}`, import.meta.url), text);
  console.log(`${directory}/${file}: ${Math.round(text.length / 1024)} KiB`);
}

for (const model of MODELS) {
  const text = trainModel(model);
  ship(model.directory, model.file, text);
}
ship("skills/planted-instructions", "signs.json", asJson(await fitSentenceSigns(await library())));
