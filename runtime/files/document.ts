import { type Document, isMap, isNode, isScalar, isSeq, LineCounter, parseDocument as parseYaml } from "yaml";
import { HardeError, messageOf, type Problem } from "../errors.ts";
import type { Format } from "./format.ts";
import { decode } from "./text.ts";
import { type Flaw, type Path, validate } from "./validate.ts";

export type Place = Pick<Problem, "file" | "line" | "column">;
export type Locate = (path: Path) => Place;

export interface Reading<T> {
  /** Set only when there are no problems. */
  value: T | undefined;
  problems: Problem[];
  locate: Locate;
}

const asText = (content: Uint8Array | string) => (typeof content === "string" ? content : decode(content));

/** Where a path's value starts, or its key, or else the nearest thing above it. */
function offsetOf(document: Document, path: Path, ofKey: boolean): number {
  let node: unknown = document.contents;
  let offset = document.contents?.range?.[0] ?? 0;
  for (const step of path) {
    const pair = isMap(node)
      ? node.items.find(({ key }) => isScalar(key) && String(key.value) === String(step))
      : undefined;
    node = isSeq(node) ? node.items[Number(step)] : pair?.value;
    const shown = pair && (ofKey || !isScalar(node)) ? pair.key : node;
    if (isNode(shown)) offset = shown.range?.[0] ?? offset;
  }
  return offset;
}

/** Reads YAML, and so JSON, and gives every problem in it with its place. */
export function readDocument<T>(format: Format<T>, content: Uint8Array | string, file: string): Reading<T> {
  const lineCounter = new LineCounter();
  // The parser takes a lone CR for no line break, so a first comment would swallow the whole file.
  const text = asText(content).replace(/\r(?!\n)/g, "\n");
  const document = parseYaml(text, { lineCounter, prettyErrors: false, merge: true, logLevel: "error" });
  const placeOf = (offset: number): Place => {
    const { line, col } = lineCounter.linePos(offset);
    return { file, line: Math.max(line, 1), column: Math.max(col, 1) };
  };
  const locate: Locate = (path) => placeOf(offsetOf(document, path, false));
  const failed = (problems: Problem[]) => ({ value: undefined, problems, locate });
  const syntax = (message: string, offset: number): Problem => ({ code: "bad-syntax", message, ...placeOf(offset) });

  if (text.includes("\0")) return failed([{ ...syntax("this is not UTF-8 text", 0), fix: "Save it as UTF-8." }]);
  // Later errors mostly follow from the first.
  const [first] = document.errors;
  if (first) {
    const problem = syntax(first.message, first.pos[0]);
    const pasted = text.split("\n")[(problem.line ?? 1) - 1]?.includes("\u00a0");
    return failed([pasted ? { ...problem, fix: "Replace the non-breaking space with a plain one." } : problem]);
  }
  let value: unknown;
  try {
    value = document.toJS() ?? {};
  } catch (error) {
    return failed([syntax(messageOf(error), 0)]);
  }
  const placed = ({ path, ...flaw }: Flaw): Problem => ({
    ...flaw,
    ...placeOf(offsetOf(document, path, flaw.code === "unknown-key")),
  });
  const problems = validate(format, value)
    .map(placed)
    .sort((a, b) => (a.line ?? 0) - (b.line ?? 0));
  return problems.length ? failed(problems) : { value: value as T, problems, locate };
}

/** Nothing, unless this is JSON that reads as it would be written. That rules out a repeated key, which YAML refuses. */
function plainJson(text: string): unknown {
  const squeezed = (json: string) => json.replace(/\s+/g, "");
  try {
    const value = JSON.parse(text);
    return squeezed(JSON.stringify(value)) === squeezed(text) ? value : undefined;
  } catch {
    return undefined;
  }
}

export function parseDocument<T>(format: Format<T>, content: Uint8Array | string, file: string): T {
  // Evidence and kept answers are long, and only a problem's place needs the far slower YAML parser.
  const json = plainJson(asText(content));
  if (json && validate(format, json).length === 0) return json as T;
  const { value, problems } = readDocument(format, content, file);
  if (value === undefined) throw new HardeError(problems);
  return value;
}
