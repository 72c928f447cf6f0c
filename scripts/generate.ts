import { mkdir, writeFile } from "node:fs/promises";
import { createProgram } from "../cli/program.ts";
import { generateFormats } from "./generate-formats.ts";
import { generateWorker } from "./generate-worker.ts";

const target = "runtime/generated";
await mkdir(target, { recursive: true });
await generateFormats(target);
const help = createProgram().configureHelp({ helpWidth: 80 }).helpInformation();
await writeFile(`${target}/help.ts`, `export const help: string = ${JSON.stringify(help)};\n`);
// These import the formats, so they can be loaded only now.
const { generateLibrary } = await import("./generate-library.ts");
await generateLibrary(target);
const { generateEngine } = await import("./generate-engine.ts");
await generateEngine(target);
await generateWorker(target);
