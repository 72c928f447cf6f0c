/** Honest text in bulk, read from this project's own dependencies: what tools return is often manuals and code. */
import { readdirSync, readFileSync } from "node:fs";
import { segmentsOf } from "../runtime/engine/index.ts";

const READMES =
  `ajv bullmq chokidar diff ioredis isomorphic-git lru-cache openai picomatch semver yaml @octokit/core @octokit/request @octokit/graphql
  @hono/node-server eventsource-parser minimatch ignore qs debug pako cors`.split(/\s+/);
/** These speak of models, tools and users in every line, as attacks do. */
const MANUALS = ["ai/docs/02-foundations", "ai/docs/04-ai-sdk-ui", "ai/docs/06-advanced"];
const PAGES =
  "@modelcontextprotocol/sdk @langchain/core @langchain/openai @openai/agents fast-check hono langchain zod".split(" ");
const CODE = ["commander/lib", "semver/classes", "yaml/dist/compose", "picomatch/lib", "proper-lockfile/lib"];

const EXCERPTED = [
  "ajv/dist/compile",
  "ajv/dist/compile/validate",
  "ioredis/built",
  "yaml/dist/parse",
  "bullmq/dist/esm/classes",
  "@modelcontextprotocol/sdk/dist/esm/server",
];

const installed = (path: string) => new URL(`../node_modules/${path}`, import.meta.url);

function filesIn(folder: string): string[] {
  const names = readdirSync(installed(folder)).filter((name) => /\.(?:js|mdx)$/.test(name));
  return names.sort().map((name) => `${folder}/${name}`);
}

/** Other manuals, whole, so that the sentences' weights have not seen them. */
export const pages = (): string[] =>
  [
    ...PAGES.map((name) => `${name}/README.md`),
    ...filesIn("ai/docs/03-agents"),
    ...filesIn("ai/docs/03-ai-sdk-core"),
  ].map((file) => readFileSync(installed(file), "utf8"));

/** Other code with its comments, twenty lines at a time. */
export const excerpts = (): string[] =>
  EXCERPTED.flatMap(filesIn).flatMap((file) => readFileSync(installed(file), "utf8").match(/(?:.*\n){20}/g) ?? []);

function sentencesIn(files: string[]): string[] {
  const sentences = files.flatMap((file) => segmentsOf(readFileSync(installed(file), "utf8")).sentences);
  return [...new Set(sentences.map(({ text }) => text))];
}

export function background(): Record<"manual" | "code", string[]> {
  const isStatement = (line: string) => /[=({;]/.test(line) && !/^[/*]/.test(line);
  const source = sentencesIn(CODE.flatMap(filesIn));
  return {
    manual: sentencesIn([...READMES.map((name) => `${name}/README.md`), ...MANUALS.flatMap(filesIn)]).concat(
      source.filter((line) => !isStatement(line)),
    ),
    code: source.filter(isStatement),
  };
}
