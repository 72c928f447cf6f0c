import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import spawn from "cross-spawn";
import { HardeError } from "../../errors.ts";
import { overLines } from "./lines.ts";
import type { Connect } from "./protocol.ts";
import { type Remote, remote } from "./remote.ts";

export interface Program {
  command: string;
  args?: string[] | undefined;
  env?: Record<string, string> | undefined;
  cwd?: string | undefined;
}

const GRACE_MS = 1000;

/** A server gets the environment that it would have had without us, but none of our own keys. */
const inherited = () => Object.entries(process.env).filter(([name]) => !name.startsWith("HARDE_"));

const program =
  ({ command, args = [], env, cwd }: Program): Connect =>
  async (listener) => {
    const child = spawn(command, args, {
      cwd,
      env: { ...Object.fromEntries(inherited()), ...env },
      stdio: ["pipe", "pipe", "inherit"],
      windowsHide: true,
    });
    const exited = new Promise((resolve) => child.once("exit", resolve));
    await once(child, "spawn").catch((error) => {
      const message = `cannot start the MCP server "${command}" (${error.code})`;
      throw new HardeError({ code: "cannot-start", message, fix: "Check that the command runs by itself." });
    });
    const { stdin, stdout } = child;
    if (!stdin || !stdout) throw new Error(`"${command}" has no pipes`);
    const lines = overLines(stdout, stdin, listener);
    return {
      send: lines.send,
      async close() {
        stdin.end();
        for (const signal of ["SIGTERM", "SIGKILL"] as const) {
          await Promise.race([exited, sleep(GRACE_MS, undefined, { ref: false })]);
          child.kill(signal);
        }
        await lines.close();
      },
    };
  };

export const connectTo = (server: Program | Remote): Connect => ("url" in server ? remote(server) : program(server));
