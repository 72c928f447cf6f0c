import { spawn } from "node:child_process";
import { onExit } from "signal-exit";

const KEPT_OUTPUT = 2 ** 20;
const SHORTEST_PRIVATE = 5;

export interface Launch {
  argv: string[];
  cwd: string;
  env: NodeJS.ProcessEnv;
  seconds: number;
}

/** An error goes on to reports, queues and proposers, which must not learn the program's keys or the machine's paths. */
function anonymous(text: string, { cwd, env }: Pick<Launch, "cwd" | "env">): string {
  const values = Object.entries(env).map(([name, value = ""]) => ({ value, shown: `$${name}` }));
  return [...values, { value: cwd, shown: "." }]
    .filter(({ value }) => value.length >= SHORTEST_PRIVATE)
    .sort((a, b) => b.value.length - a.value.length)
    .reduce((rest, { value, shown }) => rest.split(value).join(shown), text);
}

/** Gives the end of what the program printed. It throws if the program fails or overruns, and leaves none of it running. */
export function runProgram({ argv: [program = "", ...args], cwd, env, seconds }: Launch): Promise<string> {
  // In a group of its own, so that what it starts can be ended with it.
  const detached = process.platform !== "win32";
  const child = spawn(program, args, { cwd, env, detached, stdio: ["ignore", "pipe", "pipe"] });
  const end = () => {
    try {
      if (child.pid) process.kill(detached ? -child.pid : child.pid, "SIGKILL");
    } catch {
      // Nothing of it is left.
    }
  };
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"] as const) {
    child[name].setEncoding("utf8").on("data", (text) => {
      output[name] = (output[name] + text).slice(-KEPT_OUTPUT);
    });
  }
  const forget = onExit(end);
  let timer: NodeJS.Timeout;
  return new Promise<string>((resolve, reject) => {
    const fail = (what: string) => {
      const said = anonymous(output.stderr, { cwd, env }).trim().slice(-300);
      reject(new Error(`the command ${what}${said && `: ${said}`}`));
    };
    timer = setTimeout(() => fail(`took over ${seconds} s`), seconds * 1000);
    child.on("error", (error) => fail(`could not start (${error.message})`));
    child.on("exit", end);
    child.on("close", (code, signal) =>
      code === 0 ? resolve(output.stdout) : fail(`ended with ${signal ?? `code ${code}`}`),
    );
  }).finally(() => {
    clearTimeout(timer);
    if (child.exitCode === null && child.signalCode === null) end();
    forget();
    child.stdout.destroy();
    child.stderr.destroy();
  });
}
