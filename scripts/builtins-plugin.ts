import { relative } from "node:path";
import type { Plugin } from "esbuild";

/** Exports that nobody imports are dropped from the bundle, and with them the work of getting them. */
function shimOf(name: string): string {
  const builtin = `process.getBuiltinModule("${name}")`;
  const keys = Object.keys(process.getBuiltinModule(name) ?? {}).filter((key) => /^[a-z]\w*$/i.test(key));
  const exported = keys.map((key) => `const $${key} = /* @__PURE__ */ (() => ${builtin}.${key})();`);
  return `${exported.join("\n")}
export { ${keys.map((key) => `$${key} as ${key}`).join(", ")} };
export default /* @__PURE__ */ ${builtin};`;
}

/**
 * Importing one of Node's modules makes Node load all that the module offers lazily: streams for `fs`, Web Crypto for
 * `crypto`. This gets only the imported names.
 */
export const builtins: Plugin = {
  name: "builtins",
  setup(bundler) {
    // A shim for each importer lands in that importer's chunk, where a shared one would be one more file to load.
    bundler.onResolve({ filter: /^node:/ }, ({ path, kind, importer }) =>
      kind === "import-statement" ? { path, suffix: `?${relative(".", importer)}`, namespace: "builtin" } : undefined,
    );
    bundler.onLoad({ filter: /./, namespace: "builtin" }, ({ path }) => ({ contents: shimOf(path) }));
  },
};
