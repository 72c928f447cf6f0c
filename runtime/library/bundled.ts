import { attachData } from "./stored.ts";
import type { Library } from "./types.ts";

/** The library in the package. The build compiles it, so that opening it parses no YAML and no TypeScript. */
export async function bundledLibrary(): Promise<Library> {
  const { json, texts } = await import("../generated/bundled-library.ts");
  return attachData(JSON.parse(json), (hash) => texts[hash] as string);
}
