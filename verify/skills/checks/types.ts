import { execFile } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";
import { LRUCache } from "lru-cache";
import { HardeError, type Problem } from "../../../runtime/errors.ts";
import { writeInPlace } from "../../../runtime/files/write.ts";
import { digestOf } from "../../../runtime/library/digest.ts";
import type { Module } from "../../../runtime/library/types.ts";
import { PACKAGE_ROOT } from "../../package.ts";
import { lintSource } from "./lint.ts";

export interface Source {
  file: string;
  text: string;
  module: Module;
}

const DEADLINE_MS = 120_000;

/** The skill API's declarations. */
const API = join(PACKAGE_ROOT, "dist/runtime/skill");

/** The language that the sandbox has, and nothing of any host. */
export const COMPILER_OPTIONS = {
  target: "es2023",
  lib: ["es2023"],
  types: [],
  module: "preserve",
  moduleDetection: "force",
  strict: true,
  noUncheckedIndexedAccess: true,
  erasableSyntaxOnly: true,
  allowImportingTsExtensions: true,
  skipLibCheck: true,
  noEmit: true,
};

/** Holds the export to its module's type, whatever the skill itself says that it is. */
function exportCheck(module: Module): string {
  const type = `${module[0]?.toUpperCase()}${module.slice(1)}`;
  const types = module === "trigger" || module === "monitor" ? [type, `Text${type}`] : [type];
  return `\n;${module} satisfies ${types.map((name) => `import("harde/skill").${name}<never>`).join(" | ")};\n`;
}

function runCompiler(directory: string, files: string[]): Promise<string> {
  const api = readdirSync(API).filter((file) => file.endsWith(".ts"));
  const paths = { "harde/skill": api.filter((file) => file.startsWith("index.")).map((file) => join(API, file)) };
  // With noResolve the compiler opens the listed files only, so no import can make it read another.
  const compilerOptions = { ...COMPILER_OPTIONS, noResolve: true, paths };
  const config = { compilerOptions, files: [...api.map((file) => join(API, file)), ...files] };
  writeInPlace(join(directory, "tsconfig.json"), JSON.stringify(config));
  const tsc = join(dirname(createRequire(import.meta.url).resolve("typescript/package.json")), "bin/tsc");
  const options = { cwd: directory, maxBuffer: 2 ** 28, timeout: DEADLINE_MS };
  return new Promise((resolve, reject) =>
    execFile(process.execPath, [tsc, "--pretty", "false"], options, (error, stdout, stderr) => {
      if (!error || (!error.killed && files.some((file) => stdout.includes(`${file}(`)))) return resolve(stdout);
      const cause = error.killed ? `it took over ${DEADLINE_MS / 1000} s` : stdout || stderr;
      reject(new HardeError({ code: "compiler", message: `TypeScript could not check the skills: ${cause}` }));
    }),
  );
}

/** The compiler names a module by its absolute path, which must not reach a pull request or a proposer. */
const MODULE_PATH = /(?<=import\(")[^"]+/g;

function diagnostics(output: string, sources: Map<string, Source>): Problem[] {
  const found = output
    .replace(MODULE_PATH, "harde/skill")
    .matchAll(/^(\S+)\((\d+),(\d+)\): error TS(\d+): (.*(?:\r?\n .*)*)/gm);
  return [...found].flatMap(([, name = "", line, column, number, message = ""]): Problem[] => {
    const source = sources.get(name);
    if (!source) return [];
    const { file, text, module } = source;
    if (Number(line) > text.split("\n").length) {
      const fix = `Export a const named ${module}, with the type that docs/skills.md gives it.`;
      return [{ code: "type", file, message: `the export is no ${module}: ${message}`, fix }];
    }
    // TypeScript's own advice, to install a host's types, would lead nowhere.
    const [, missing] = /^(Cannot find name '.+?'\.) Do you need/.exec(message) ?? [];
    const fix = missing && "A skill has no host: no process, modules, network or console.";
    const place = { file, line: Number(line), column: Number(column) };
    return [{ code: "type", ...place, message: `${missing ?? message} (TS${number})`, fix }];
  });
}

/** A proposal is verified before it is measured and again by the gate, and the compiler takes most of that time. */
const cleared = new LRUCache<string, true>({ max: 10_000 });
const keyOf = ({ text, module }: Source) => digestOf([module, text]);

/**
 * Checks all sources in one run of the compiler. It works on copies, so that no tsconfig or package beside them
 * counts.
 */
export async function checkTypes(sources: Source[]): Promise<Problem[]> {
  const problems = sources.flatMap(({ file, text }) => lintSource(file, text));
  const directory = mkdtempSync(join(tmpdir(), "harde-types-"));
  try {
    // A name that cannot be guessed keeps one skill from importing another's types.
    const unseen = sources.filter((source) => !cleared.has(keyOf(source)));
    const pending = new Map(unseen.map((source, at) => [`${basename(directory)}-${at}.ts`, source]));
    for (const [name, { text, module }] of pending) writeInPlace(join(directory, name), text + exportCheck(module));
    // One file's syntax error hides every other's type errors, so only a clean run clears a file.
    for (let found = problems; ; problems.push(...found)) {
      const failed = new Set(found.map(({ file }) => file));
      for (const [name, { file }] of pending) if (failed.has(file)) pending.delete(name);
      if (pending.size === 0) return problems;
      found = diagnostics(await runCompiler(directory, [...pending.keys()]), pending);
      if (found.length > 0) continue;
      for (const source of pending.values()) cleared.set(keyOf(source), true);
      return problems;
    }
  } finally {
    rmSync(directory, { recursive: true, force: true });
  }
}
