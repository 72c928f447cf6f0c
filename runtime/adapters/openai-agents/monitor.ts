import type { Wire } from "../messages/types.ts";

/** The SDK's models do not say what they are. One that was not got by its name counts as a model of its own. */
export const modelNames = new WeakMap<object, string>();
/** What each guarded model and provider was made from. */
export const originals = new WeakMap<object, Wire>();
