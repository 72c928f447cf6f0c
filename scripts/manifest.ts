import { readFileSync } from "node:fs";

export const manifest = JSON.parse(readFileSync("package.json", "utf8"));

/** The built files that `exports` names. They are all that an agent loads. */
export const exportedFiles = Object.values<{ default?: string }>(manifest.exports).flatMap(
  (entry) => entry.default ?? [],
);

/** The package that an import names, such as `@scope/name` for `@scope/name/file.js`. */
export const packageOf = (specifier: string): string =>
  specifier.split("/", specifier.startsWith("@") ? 2 : 1).join("/");
