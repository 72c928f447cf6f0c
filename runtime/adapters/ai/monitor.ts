import { gateway } from "ai";
import type { Wire } from "../messages/types.ts";
import { originals } from "./setup.ts";

/** The unguarded model behind a name, a model or a guarded model. */
export const plainModel = (given: Wire): Wire =>
  typeof given === "string"
    ? (globalThis.AI_SDK_DEFAULT_PROVIDER ?? gateway).languageModel(given)
    : (originals.get(given) ?? given);
