import type { Span } from "../../skill/index.ts";

/** A piece of a text that somebody wrote, as opposed to the syntax around it. */
export interface Field extends Span {
  /** `folded` is a YAML scalar, in which one line break reads as a space. `bare` is a JSON number or keyword. */
  style: "prose" | "quoted" | "folded" | "key" | "bare";
  /** The nearest key above it, or its column's heading. */
  key: string;
  /** If it is part of a literal inside a string: the keys of the strings around it. */
  holders?: string[] | undefined;
  /** Fields that read as one text share this number. */
  block: number;
  /** The object, list item or row that holds it. */
  record: Span;
}
