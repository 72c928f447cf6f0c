/** What common programs do. A program that is not here may do anything to the files that it is given. */
import { wordSet } from "../tokens/identifiers.ts";

export const SHELLS = wordSet("sh bash zsh dash ksh ash fish csh tcsh");
export const isInterpreter = (program: string): boolean =>
  /^(?:python[\d.]*|pypy3?|node(?:js)?|deno|bun|perl|ruby|php|lua|osascript|pwsh|powershell|iex)$/.test(program);

/** Programs that start another: their options that take a value, and how many operands come before the command. */
export const WRAPPERS = new Map<string, { valued: Set<string>; operands: number }>(
  Object.entries({
    sudo: "-u -g -h -p -C -D -R -T -U --user --group --chdir",
    doas: "-u -C",
    pkexec: "--user",
    env: "-u -C --unset --chdir",
    xargs: "-a -d -E -I -L -n -P -s --max-args --max-procs --delimiter --arg-file",
    parallel: "-j -n --jobs",
    nice: "-n --adjustment",
    ionice: "-c -n",
    timeout: "-k -s --signal --kill-after 1",
    stdbuf: "-i -o -e",
    flock: "-w -E 1",
    chroot: "1",
    taskset: "1",
    strace: "-e -o -p -s",
    time: "-f -o",
    exec: "-a",
    npx: "-p --package",
    ...Object.fromEntries(
      "nohup setsid command builtin busybox caffeinate unbuffer bunx pnpx uvx".split(" ").map((name) => [name, ""]),
    ),
  }).map(([name, options]) => [name, { valued: wordSet(options), operands: options.endsWith("1") ? 1 : 0 }]),
);
/** Package managers that start a program after one more word, as in `pnpm exec`. */
export const RUNNERS = /^(?:(?:npm|pnpm|yarn|bun|bundle) (?:exec|dlx|x)|(?:uv|poetry|pipenv|pipx) run)$/;

/** They read no file's content and change nothing. */
export const INERT = wordSet(`
  echo printf ls dir stat test [ du df pwd cd pushd popd which type whoami id date uname hostname true false : sleep seq
  basename dirname realpath readlink file tree wc export unset set declare local readonly exit return ps printenv env tr`);
export const READERS = wordSet(`
  cat tac head tail less more nl od xxd hexdump strings base64 base32 cut sort uniq diff cmp comm paste column fold rev
  md5sum sha1sum sha256sum shasum bat zcat`);
/** Readers whose first operand is a pattern or a program. */
export const FILTERS = wordSet("grep egrep fgrep rg ag sed awk gawk jq yq");
export const DELETERS = wordSet("rm rmdir unlink shred srm rimraf");
export const WRITERS = wordSet("tee touch mkdir truncate chmod chown chgrp chattr");
export const COPIERS = wordSet("cp mv ln install rsync scp");
export const ARCHIVERS = wordSet("tar zip 7z");

export const FETCHERS = wordSet("curl wget http https xh aria2c iwr irm invoke-webrequest invoke-restmethod");
export const CONNECTORS = wordSet("ssh sftp ftp nc ncat netcat socat telnet dig nslookup host ping mail sendmail");

export const GIT_VALUED = wordSet("-C -c --git-dir --work-tree --namespace");
export const GIT_READS = wordSet(
  "status diff log show blame grep rev-parse ls-files ls-tree cat-file describe shortlog",
);
export const GIT_NETWORK = wordSet("push pull fetch clone ls-remote");

export const hasFlag = (args: string[], letters: string, ...long: string[]): boolean =>
  args.some(
    (arg) =>
      long.includes(arg.split("=", 1)[0] ?? "") ||
      (/^-[a-zA-Z]/.test(arg) && [...letters].some((letter) => /^-[a-zA-Z]+/.exec(arg)?.[0].includes(letter))),
  );

/** The arguments that are neither options nor the values of the options in `valued`. */
export function operandsOf(args: string[], valued?: Set<string>): string[] {
  const end = args.includes("--") ? args.indexOf("--") : args.length;
  const before = args.slice(0, end).filter((arg, at) => !arg.startsWith("-") && !valued?.has(args[at - 1] ?? ""));
  return [...before, ...args.slice(end + 1)];
}
