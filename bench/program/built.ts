/** The package as a user gets it: bundled, and with no TypeScript loader. */
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { tmpdir } from "node:os";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { TOKEN } from "../parity/loopback.ts";

export const ENTRY = new URL("../../dist/index.js", import.meta.url).href;
export const CLI = fileURLToPath(new URL("../../dist/cli/main.js", import.meta.url));

const built = (): Promise<typeof import("../../index.ts")> => import(ENTRY);
export const openGuard = async (options?: import("../../index.ts").OpenOptions) => (await built()).openGuard(options);
export const directoryStore = async (directory: string) => (await built()).directoryStore(directory);

/** Gives what the program printed. Throws unless it passed, so that no failure is timed. */
export const node = (...args: string[]): string =>
  execFileSync(process.execPath, args, { encoding: "utf8", stdio: "pipe", maxBuffer: 2 ** 28 });

export const skills = (root: string, ...args: string[]): string => node(CLI, "-C", root, ...args);

/** A program that speaks in lines. It starts outside this repository, and is ended with this process at the latest. */
export function started(...args: string[]) {
  const child = spawn(process.execPath, args, {
    cwd: tmpdir(),
    stdio: ["pipe", "pipe", "ignore"],
    env: { ...process.env, HARDE_TOKEN: TOKEN },
  });
  const stop = () => void child.kill();
  process.on("exit", stop);
  const lines = createInterface({ input: child.stdout });
  return {
    stop,
    pid: child.pid,
    write: (line: string) => child.stdin.write(`${line}\n`),
    nextLine: async (): Promise<string> => (await once(lines, "line"))[0],
  };
}

/** Starts a server on a free port. */
export async function listening(...args: string[]) {
  const { nextLine, ...server } = started(
    ...args.toSpliced(args.includes("--") ? args.indexOf("--") : args.length, 0, "--port", "0"),
  );
  return { ...server, url: (await nextLine()).replace("listening on ", "") };
}
