import { spawnSync } from "node:child_process";
import { existsSync, realpathSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { HardeError, usage } from "../../../runtime/errors.ts";
import type { CommandChoice } from "../choice.ts";

const USUAL = ["PATH", "LANG", "LC_ALL", "TERM", "TZ", "SystemRoot", "ComSpec", "PATHEXT"];
/** What opens the forge, a release or the other models, whose keys are the search's to spend. */
const NEVER = /^(HARDE_(?!PROPOSER_)|GITHUB_|GH_|GITEA_|GIT_|ACTIONS_|SSH_AUTH_SOCK$)/i;
const SYSTEM = ["/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/etc", "/run/systemd/resolve"];
/** A PID namespace of its own hides the search's environment in /proc. The network stays, for the agent's model. */
const NAMESPACES = ["--unshare-all", "--share-net", "--die-with-parent", "--cap-drop", "ALL"];

export function refuseSecrets(names: string[]): void {
  const secret = names.find((name) => NEVER.test(name));
  if (!secret) return;
  const fix = "Give it a key of its own, under another name.";
  throw usage(`a proposer may not be given ${secret}`, fix);
}

export function environmentOf({ env }: CommandChoice, home: string): NodeJS.ProcessEnv {
  const passed = [...USUAL, ...env].filter((name) => process.env[name] !== undefined);
  return { HOME: home, ...Object.fromEntries(passed.map((name) => [name, process.env[name]])) };
}

const isWithin = (path: string, top: string) => `${path}/`.startsWith(top === "/" ? top : `${top}/`);

/** Only the system and what was asked for are there. A hidden path stays hidden, whatever was asked for. */
function mounts({ read, hidden }: Pick<CommandChoice, "read" | "hidden">): string[] {
  const shown = [...SYSTEM, dirname(process.execPath), ...read].filter((path) => existsSync(path));
  const secrets = hidden.filter((path) => existsSync(path)).map((path) => realpathSync(path));
  const masks = shown.flatMap((top) => {
    const real = realpathSync(top);
    const below = secrets.filter((path) => isWithin(path, real));
    const outermost = below.filter((path) => !below.some((other) => other !== path && isWithin(path, other)));
    return outermost.flatMap((path) => {
      const place = real === "/" ? path : `${top}${path.slice(real.length)}`;
      return statSync(path).isDirectory() ? ["--tmpfs", place] : ["--ro-bind", "/dev/null", place];
    });
  });
  const binds = shown.flatMap((path) => ["--ro-bind", path, path]);
  return ["--tmpfs", "/tmp", ...binds, "--proc", "/proc", "--dev", "/dev", ...masks];
}

export function refuseExposure({ read, hidden }: Pick<CommandChoice, "read" | "hidden">): void {
  for (const path of read) {
    if (!existsSync(path))
      throw new HardeError({ code: "usage", file: path, message: "there is no such file or directory" });
    const top = hidden.find((each) => existsSync(each) && isWithin(realpathSync(path), realpathSync(each)));
    if (!top) continue;
    const fix = "Keep the proposer's own files outside it.";
    throw new HardeError({
      code: "usage",
      file: path,
      message: `a proposer may not read in ${top}, which holds held-out cases`,
      fix,
    });
  }
}

/** Installed is not enough: many containers forbid the namespaces that it needs. */
export const hasSandbox = (): boolean =>
  spawnSync("bwrap", [...NAMESPACES, ...mounts({ read: [], hidden: [] }), "true"], { stdio: "ignore" }).status === 0;

export function argvOf(choice: CommandChoice, scratch: string, workspace: string): string[] {
  const shell = process.platform === "win32" ? ["cmd", "/c", choice.command] : ["sh", "-c", choice.command];
  if (!choice.sandbox) return shell;
  return ["bwrap", ...NAMESPACES, ...mounts(choice), "--bind", scratch, scratch, "--chdir", workspace, "--", ...shell];
}
