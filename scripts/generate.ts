import { mkdir } from "node:fs/promises";
import { generateEngine } from "./generate-engine.ts";
import { generateFormats } from "./generate-formats.ts";

const target = "runtime/generated";
await mkdir(target, { recursive: true });
await generateFormats(target);
await generateEngine(target);
// The loader imports the formats, so it can be loaded only now.
const { generateLibrary } = await import("./generate-library.ts");
await generateLibrary(target);
