import { spawn } from "node:child_process";
import { once } from "node:events";
import { onTestFinished } from "vitest";
import { CLI } from "./cli.ts";

/** Runs a command that serves on a free port, until `stop` or the end of the test. */
export async function listening(args, { env, cwd } = {}) {
  const child = spawn(process.execPath, [CLI, ...args], { cwd, env: { ...process.env, ...env } });
  const exited = once(child, "close");
  let output = "";
  const url = await new Promise((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.on("data", (chunk) => {
        output += chunk;
        const found = /listening on (\S+)\n/.exec(output);
        if (found) resolve(found[1]);
      });
    }
    exited.then(() => reject(new Error(output)));
  });
  async function stop() {
    child.kill();
    return { code: (await exited)[0], output };
  }
  onTestFinished(stop);
  const token = /^token: (\S+)/m.exec(output)?.[1];
  /** Posts JSON with the token that the server printed. */
  const post = (path, body) =>
    fetch(url + path, { method: "POST", body: JSON.stringify(body), headers: { authorization: `Bearer ${token}` } });
  return { url, stop, post };
}
