import { mkdir } from "node:fs/promises";
import { generateFormats } from "./generate-formats.ts";

const target = "runtime/generated";
await mkdir(target, { recursive: true });
await generateFormats(target);
