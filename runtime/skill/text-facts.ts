import type { Span } from "./modules.ts";

/** Facts about the text under review, and about where a call's values came from. */
export interface TextFacts {
  /** A part of the text under review. */
  slice(span: Span): string;
}
