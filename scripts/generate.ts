import { mkdir } from "node:fs/promises";
import { generateFormats } from "./generate-formats.ts";

const target = "runtime/generated";
await mkdir(target, { recursive: true });
await generateFormats(target);
// These import the formats, so they can be loaded only now.
const { generateEngine } = await import("./generate-engine.ts");
await generateEngine(target);
const { generateLibrary } = await import("./generate-library.ts");
await generateLibrary(target);
