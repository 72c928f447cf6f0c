import { execFileSync } from "node:child_process";
import { chmod, copyFile, readFile, rm } from "node:fs/promises";
import { build, type Plugin } from "esbuild";
import { builtins } from "./builtins-plugin.ts";
import { unused } from "./unused-plugin.ts";

/** Node takes about a millisecond to load a module, so the libraries on the way to a first verdict are bundled in. */
const BUNDLED =
  /^(@jitl\/|@tufjs\/|tuf-js|ajv|commander|fastest-levenshtein|js-tokens|lossless-json|lru-cache|modern-tar|ms|picocolors|picomatch|semver|sucrase|write-file-atomic|yaml)/;
const ON_DEMAND = "on-demand.cjs";

const externals: Plugin = {
  name: "externals",
  setup(bundler) {
    bundler.onResolve({ filter: /on-demand\.cjs$/ }, () => ({ path: "#on-demand", external: true }));
    bundler.onResolve({ filter: /^[^./]/ }, ({ path, importer }) =>
      BUNDLED.test(path) || importer.includes("node_modules") ? undefined : { path, external: true },
    );
  },
};

/** Entry points that are built together share their code, and so their classes and their sandbox. */
const bundle = (entryPoints: string[], chunks: string) =>
  build({
    entryPoints,
    outdir: "dist",
    outbase: ".",
    chunkNames: `${chunks}/[name]-[hash]`,
    bundle: true,
    splitting: true,
    format: "esm",
    platform: "node",
    target: "node20",
    minifyWhitespace: true,
    // write-file-atomic only seeds the names of temporary files with it.
    define: { __filename: '"harde"' },
    legalComments: "eof",
    plugins: [unused, builtins, externals],
    // Bundled CommonJS libraries require Node's own modules.
    banner: {
      js: "const require = process.getBuiltinModule;",
    },
    logLevel: "warning",
  });

const { exports } = JSON.parse(await readFile("package.json", "utf8"));
const sourceOf = (built: string) => built.replace("./dist/", "").replace(/\.js$/, ".ts");
const exported = Object.values<{ default?: string }>(exports).flatMap((entry) =>
  entry.default ? [sourceOf(entry.default)] : [],
);

await rm("dist", { recursive: true, force: true });
await Promise.all([
  bundle(exported, "chunks"),
  bundle(["cli/main.ts", "cli/hook-resident.ts", "verify/evaluation/spread/thread.ts"], "cli/chunks"),
  bundle(["cli/harde-hook.ts"], "cli/hook-chunks"),
]);
execFileSync(process.execPath, ["node_modules/typescript/bin/tsc", "-p", "tsconfig.build.json"], { stdio: "inherit" });
await copyFile(`runtime/${ON_DEMAND}`, `dist/${ON_DEMAND}`);
await chmod("dist/cli/main.js", 0o755);
