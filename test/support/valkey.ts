import { spawn } from "node:child_process";
import { onTestFinished } from "vitest";
import { directory } from "./directory.ts";
import { freePort } from "./port.ts";

/** Runs a program until the end of the test, and waits until it prints `ready`. */
export async function start(program, args, ready, env = {}) {
  const child = spawn(program, args, {
    cwd: directory(),
    env: { ...process.env, ...env },
    stdio: ["ignore", "pipe", "ignore"],
  });
  onTestFinished(() => void child.kill("SIGKILL"));
  await new Promise((resolve, reject) => {
    child.stdout.on("data", (text) => ready.test(text) && resolve());
    child.on("error", reject).on("exit", () => reject(new Error(`${program} ended`)));
  });
  return child;
}

export async function startValkey(attempts = 5) {
  const port = await freePort();
  const args = ["--bind", "127.0.0.1", "--port", `${port}`, "--save", ""];
  return start(process.env.HARDE_VALKEY, args, /Ready to accept/).then(
    (child) => ({ url: `redis://127.0.0.1:${port}`, child }),
    // Another test may have taken the port meanwhile.
    (error) => (attempts > 1 ? startValkey(attempts - 1) : Promise.reject(error)),
  );
}
