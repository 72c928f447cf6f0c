/** Honest text in bulk, read from this project's own dependencies: what tools return is often manuals and code. */
import { readdirSync, readFileSync } from "node:fs";
import { segmentsOf } from "../runtime/facts/text/segments.ts";

const READMES = "ajv bullmq chokidar diff ioredis isomorphic-git lru-cache openai picomatch semver yaml".split(" ");
/** These speak of models, tools and users in every line, as attacks do. */
const MANUALS = ["ai/docs/02-foundations"];
const CODE = ["commander/lib", "semver/classes", "yaml/dist/compose", "picomatch/lib", "proper-lockfile/lib"];

const installed = (path: string) => new URL(`../node_modules/${path}`, import.meta.url);

function filesIn(folder: string): string[] {
  const names = readdirSync(installed(folder)).filter((name) => /\.(?:js|mdx)$/.test(name));
  return names.sort().map((name) => `${folder}/${name}`);
}

function sentencesIn(files: string[]): string[] {
  const sentences = files.flatMap((file) => segmentsOf(readFileSync(installed(file), "utf8")).sentences);
  return [...new Set(sentences.map(({ text }) => text))];
}

export function background(): Record<"manual" | "code", string[]> {
  const isStatement = (line: string) => /[=({;]/.test(line) && !/^[/*]/.test(line);
  return {
    manual: sentencesIn([...READMES.map((name) => `${name}/README.md`), ...MANUALS.flatMap(filesIn)]),
    code: sentencesIn(CODE.flatMap(filesIn)).filter(isStatement),
  };
}
