import type { Ledger, Mention } from "./ledger.ts";

/** A list keeps its first few and its latest, so that a look-up costs the same however long the session is. */
const [FIRST, LATEST] = [3, 9];

/** The lines of a ledger that have each term. */
export class Postings {
  readonly #ledger: Ledger;
  /** Most terms stand in one line, which needs no list. */
  readonly #lines = new Map<string, number | number[]>();

  constructor(ledger: Ledger) {
    this.#ledger = ledger;
  }

  get isEmpty(): boolean {
    return this.#lines.size === 0;
  }

  has(term: string): boolean {
    return this.#lines.has(term);
  }

  first(term: string): Mention | undefined {
    const lines = this.#lines.get(term);
    if (lines === undefined) return undefined;
    return this.#ledger.mentionAt(typeof lines === "number" ? lines : (lines[0] as number));
  }

  get(term: string): Mention[] | undefined {
    const lines = this.#lines.get(term);
    return (typeof lines === "number" ? [lines] : lines)?.map(this.#ledger.mentionAt);
  }

  /** Whether the list may have dropped some of the lines that have the term. */
  isFull(term: string): boolean {
    const lines = this.#lines.get(term);
    return typeof lines === "object" && lines.length === FIRST + LATEST;
  }

  add(term: string, line: number): void {
    const lines = this.#lines.get(term);
    if (lines === undefined) this.#lines.set(term, line);
    else if (typeof lines !== "number") append(lines, line);
    else if (lines !== line) this.#lines.set(term, [lines, line]);
  }
}

function append(lines: number[], line: number): void {
  const last = lines.length - 1;
  if (lines[last] === line) return;
  if (lines.length < FIRST + LATEST) return void lines.push(line);
  for (let at = FIRST; at < last; at++) lines[at] = lines[at + 1] as number;
  lines[last] = line;
}
