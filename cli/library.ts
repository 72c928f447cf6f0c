import { type LoadOptions, loadLibrary } from "../runtime/library/load.ts";
import { workTree } from "../runtime/library/tree.ts";
import type { Library, Tree } from "../runtime/library/types.ts";

export const loadOptions: LoadOptions = {
  resolvePin: async (pin, tree) => (await import("../release/pin.ts")).resolvePin(pin, tree),
};

/** The library that a command works on. */
export const openLibrary = (tree: Tree = workTree(".")): Promise<Library> => loadLibrary(tree, loadOptions);
