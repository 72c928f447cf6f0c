import type { Library } from "./types.ts";

/** The library in the package. The build compiles it, so that opening it parses no YAML and no TypeScript. */
export async function bundledLibrary(): Promise<Library> {
  const { library } = await import("../generated/bundled-library.ts");
  return JSON.parse(library);
}
