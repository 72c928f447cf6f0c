/** Writes the tarball of `harde-guard`: the part of the built package that an agent loads. Takes a directory for it. */
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { build } from "esbuild";
import { exportedFiles, manifest, packageOf } from "./manifest.ts";

const SHARED = "version license private type engines exports imports peerDependencies peerDependenciesMeta".split(" ");

const README = `# harde-guard

The part of harde that an agent runs: \`openGuard\`, the SDK adapters, the bundled library and the release client, under
the import paths of \`harde\`. The \`skills\` command and the docs are in that package.

Install it from this tarball only: the npm name is not ours.
`;

/** Every built file that an export can load, and every library that those leave to be installed. */
async function reachable(): Promise<{ files: string[]; libraries: string[] }> {
  const { metafile } = await build({
    entryPoints: exportedFiles,
    bundle: true,
    splitting: true,
    format: "esm",
    platform: "node",
    packages: "external",
    outdir: "dist",
    write: false,
    metafile: true,
    logLevel: "error",
  });
  const imports = Object.values(metafile.inputs).flatMap((input) => input.imports);
  const named = imports.filter(({ external, path }) => external && /^[@\w]/.test(path) && !isBuiltin(path));
  const libraries = named.map(({ path }) => packageOf(path)).filter((name) => !(name in manifest.peerDependencies));
  return { files: Object.keys(metafile.inputs), libraries: [...new Set(libraries)].sort() };
}

function rangeOf(library: string): string {
  if (library in manifest.dependencies) return manifest.dependencies[library];
  throw new Error(`the guard loads ${library}, which is not among the dependencies in package.json`);
}

/** A bundled library's types are not installed. They count where a project has them, and are no error elsewhere. */
const withOptionalTypes = (declarations: string): string =>
  declarations.replace(/^(?:import|export) .* from "([@\w][^"]*)";$/gm, (line, specifier) =>
    packageOf(specifier) in manifest.dependencies ? `// @ts-ignore\n${line}` : line,
  );

const { files, libraries } = await reachable();
const declarations = readdirSync("dist", { recursive: true, encoding: "utf8" })
  .filter((path) => /\.d\.c?ts$/.test(path))
  .map((path) => join("dist", path));
const guard = {
  name: "harde-guard",
  description: "The guard of harde: stops prompt injection in LLM agents, and follows signed releases",
  ...Object.fromEntries(SHARED.map((field) => [field, manifest[field]])),
  dependencies: Object.fromEntries(libraries.map((library) => [library, rangeOf(library)])),
};

const stage = mkdtempSync(join(tmpdir(), "harde-guard-"));
try {
  for (const path of [...files, ...declarations, "dist/third-party-licenses.txt", "schemas", "LICENSE"])
    cpSync(path, join(stage, path), { recursive: true });
  for (const path of declarations) writeFileSync(join(stage, path), withOptionalTypes(readFileSync(path, "utf8")));
  writeFileSync(join(stage, "package.json"), `${JSON.stringify(guard, null, 2)}\n`);
  writeFileSync(join(stage, "README.md"), README);
  const pack = ["pack", "--silent", "--pack-destination", resolve(process.argv[2] ?? ".")];
  execFileSync(process.execPath, [process.env.npm_execpath as string, ...pack], { cwd: stage, stdio: "inherit" });
} finally {
  rmSync(stage, { recursive: true });
}
