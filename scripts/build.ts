import { execFileSync } from "node:child_process";
import { chmod, copyFile, rm, writeFile } from "node:fs/promises";
import { build, type Plugin } from "esbuild";
import { bundleWorker, FOR_NODE, WITHOUT_ADDRESS } from "./generate-worker.ts";
import { licensesOf } from "./licenses.ts";
import { exportedFiles, manifest, packageOf } from "./manifest.ts";

/** Node takes about a millisecond to load a module, so the libraries on a command's way to a verdict are bundled in. */
const BUNDLED =
  /^(@jitl\/|@tufjs\/|tuf-js|ajv|birpc|commander|fastest-levenshtein|js-tokens|lossless-json|lru-cache|modern-tar|ms|picocolors|picomatch|semver|stemmer|sucrase|tlds|write-file-atomic|yaml)/;
const ON_DEMAND = "on-demand.cjs";

/** Says which of our imports stay imports. A bundled library brings all of its own along. */
const externals = (isBundled: (specifier: string) => boolean): Plugin => ({
  name: "externals",
  setup(bundler) {
    bundler.onResolve({ filter: /on-demand\.cjs$/ }, () => ({ path: "#on-demand", external: true }));
    bundler.onResolve({ filter: /^[^./]/ }, ({ path, importer }) =>
      isBundled(path) || importer.includes("node_modules") ? undefined : { path, external: true },
    );
  },
});

/** Entry points that are built together share their code, and so their classes and their sandbox. */
const bundle = (
  entryPoints: string[],
  chunks: string,
  isBundled = (specifier: string) => BUNDLED.test(specifier),
  define = {},
) =>
  build({
    entryPoints,
    outdir: "dist",
    outbase: ".",
    chunkNames: `${chunks}/[name]-[hash]`,
    bundle: true,
    splitting: true,
    format: "esm",
    ...FOR_NODE,
    minifyWhitespace: true,
    // write-file-atomic only seeds the names of temporary files with it.
    define: { __filename: '"harde"', ...define },
    legalComments: "eof",
    metafile: true,
    plugins: [externals(isBundled)],
    // Bundled CommonJS libraries require Node's own modules.
    banner: {
      js: "const require = process.getBuiltinModule;",
    },
    logLevel: "warning",
  });

const sourceOf = (built: string) => built.replace("./dist/", "").replace(/\.js$/, ".ts");

await rm("dist", { recursive: true, force: true });
const bundles = await Promise.all([
  // An agent needs a small part of large libraries, so it gets that part and installs none of them.
  bundle(
    exportedFiles.map(sourceOf),
    "chunks",
    (specifier) => !(packageOf(specifier) in manifest.peerDependencies),
    WITHOUT_ADDRESS,
  ),
  bundle(["cli/main.ts", "cli/hook-resident.ts", "verify/evaluation/spread/thread.ts"], "cli/chunks"),
  bundle(["cli/harde-hook.ts"], "cli/hook-chunks"),
  // Embedded already. It is here for the licences of its libraries.
  bundleWorker(),
  build({
    entryPoints: ["verify/review/page/main.ts", "verify/review/page/style.css"],
    outdir: "dist/review",
    bundle: true,
    format: "esm",
    minify: true,
    metafile: true,
  }),
]);
execFileSync(process.execPath, ["node_modules/typescript/bin/tsc", "-p", "tsconfig.build.json"], { stdio: "inherit" });
await copyFile(`runtime/${ON_DEMAND}`, `dist/${ON_DEMAND}`);
await chmod("dist/cli/main.js", 0o755);
await writeFile("dist/third-party-licenses.txt", licensesOf(bundles.map(({ metafile }) => metafile)));
