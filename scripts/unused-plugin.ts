import type { Plugin } from "esbuild";

/** What a bundled library loads at once, for a feature that nothing here uses. */
const UNUSED = [
  // For a subcommand that is a program of its own.
  { library: /node_modules.commander/, module: /^node:child_process$/ },
  // For the paths of delegated roles, which the client never follows.
  { library: /node_modules.@tufjs.models/, module: /^minimatch$/ },
];

/** Puts an empty module in the place of each, so that a use of it would throw. */
export const unused: Plugin = {
  name: "unused",
  setup(bundler) {
    for (const { library, module } of UNUSED) {
      bundler.onResolve({ filter: module }, ({ path, importer }) =>
        library.test(importer) ? { path, namespace: "unused" } : undefined,
      );
    }
    bundler.onLoad({ filter: /./, namespace: "unused" }, () => ({ contents: "" }));
  },
};
