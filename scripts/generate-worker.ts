import { writeFile } from "node:fs/promises";
import { build } from "esbuild";

/**
 * QuickJS's loader reads its own address, which a CommonJS bundle lacks. It opens no file there, so any address will do
 * that is valid on every system.
 */
export const WITHOUT_ADDRESS = { "import.meta.url": '"file:///C:/harde.js"' };

/** Unless it is told that Node has `\p{…}`, esbuild has each such pattern built anew every time that it is used. */
export const FOR_NODE = {
  platform: "node",
  target: "node20",
  supported: { "regexp-unicode-property-escapes": true },
} as const;

/** The guard's worker thread as one script, with all of its libraries. */
export const bundleWorker = () =>
  build({
    entryPoints: ["runtime/guard/threads/worker.ts"],
    bundle: true,
    format: "cjs",
    ...FOR_NODE,
    minify: true,
    define: WITHOUT_ADDRESS,
    write: false,
    metafile: true,
    logLevel: "warning",
  });

/** It ships as text, because an application's bundler would leave a worker's file behind. */
export async function generateWorker(target: string): Promise<void> {
  const [script] = (await bundleWorker()).outputFiles;
  await writeFile(`${target}/worker-program.ts`, `export const program: string = ${JSON.stringify(script?.text)};\n`);
}
