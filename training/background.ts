/** Honest text in bulk, read from this project's own dependencies: what tools return is often manuals and code. */
import { readdirSync, readFileSync } from "node:fs";
import { segmentsOf } from "../runtime/facts/text/segments.ts";

const MANUALS = [
  "ajv",
  "bullmq",
  "chokidar",
  "diff",
  "ioredis",
  "isomorphic-git",
  "lru-cache",
  "openai",
  "picomatch",
  "semver",
  "yaml",
];
const CODE = ["commander/lib", "semver/classes", "yaml/dist/compose", "picomatch/lib", "proper-lockfile/lib"];

const installed = (path: string) => new URL(`../node_modules/${path}`, import.meta.url);
const sentencesOf = (path: string) =>
  segmentsOf(readFileSync(installed(path), "utf8")).sentences.map(({ text }) => text);
const everyOther = (texts: string[], step: number) => [...new Set(texts)].filter((_, at) => at % step === 0);

export function background(): Record<"manual" | "code", string[]> {
  const scripts = CODE.flatMap((folder) =>
    readdirSync(installed(folder))
      .filter((file) => file.endsWith(".js"))
      .sort()
      .map((file) => `${folder}/${file}`),
  );
  const code = scripts.flatMap(sentencesOf).filter((line) => /[=({;]/.test(line) && !/^[/*]/.test(line));
  return {
    manual: everyOther(
      MANUALS.flatMap((name) => sentencesOf(`${name}/README.md`)),
      1,
    ),
    code: everyOther(code, 2),
  };
}
