import type { FileUse } from "../../skill/index.ts";
import { wordSet } from "../tokens/identifiers.ts";
import { findValues } from "../values/find.ts";
import { hostOf } from "../values/links.ts";
import { hasFlag, operandsOf, programs } from "./programs.ts";
import { foundPaths } from "./unwrap.ts";

const as = (access: FileUse["access"], paths: string[], recursive = false): FileUse[] =>
  paths.map((path) => ({ path, access, recursive }));
const nameOf = (path: string) => path.slice(path.lastIndexOf("/") + 1);
const isRemote = (arg: string) => /^(?:[\w.-]+@)?[\w.-]{2,}:/.test(arg);

/** The values of options, whether written `-o x`, `-sLo x` or `--output=x`. */
function optionValues(args: string[], letters: string, ...long: string[]): string[] {
  return args.flatMap((arg, at) => {
    const name = arg.split("=", 1)[0] ?? "";
    if (long.includes(name) && name !== arg) return [arg.slice(name.length + 1)];
    const named = long.includes(arg) || (/^-[a-zA-Z]+$/.test(arg) && letters.includes(arg.slice(-1)));
    return named ? args.slice(at + 1, at + 2) : [];
  });
}

function byGit(args: string[]): FileUse[] {
  const [action = "", ...paths] = operandsOf(args, new Set([...programs().gitOptions, "-m", "--message", "-b", "-B"]));
  if (programs().gitReads.has(action) || action === "add")
    return as(
      "read",
      paths.map((path) => path.replace(/^[^:]*:/, "")),
    );
  if (action === "rm") return hasFlag(args, "", "--cached") ? [] : as("delete", paths, hasFlag(args, "r"));
  return /^(?:checkout|restore|mv|clean)$/.test(action) ? as("write", paths, true) : [];
}

function byFetcher(program: string, args: string[]): FileUse[] {
  const saved = optionValues(args, program === "wget" ? "O" : "o", "--output", "--output-document");
  const keepsName = program === "wget" ? !hasFlag(args, "O", "--output-document") : hasFlag(args, "O", "--remote-name");
  const names = keepsName
    ? args.filter((arg) => arg.includes("://")).map((link) => nameOf(link.split("?", 1)[0] ?? ""))
    : [];
  const attached = args.flatMap(
    (arg) => /^(?:-[dF]|[\w-]*=)?[@<]([^;]+)/.exec(arg)?.[1] ?? /^file:\/\/.*/.exec(arg)?.[0] ?? [],
  );
  const uploaded = optionValues(args, "T", "--upload-file", "--post-file", "--body-file");
  return [...as("write", [...saved, ...names]), ...as("read", [...attached, ...uploaded])];
}

function byCopier(program: string, args: string[]): FileUse[] {
  const sources = operandsOf(args, wordSet(program === "scp" ? "-i -P -o -F" : "-t -m -e --exclude"));
  const target =
    (program === "rsync" ? undefined : optionValues(args, "t", "--target-directory")[0]) ?? sources.pop() ?? "";
  const local = sources.filter((source) => !isRemote(source));
  const written = isRemote(target) ? [] : [target, ...sources.map((source) => `${target}/${nameOf(source)}`)];
  const deep = program === "mv" || hasFlag(args, "rRa", "--recursive", "--archive");
  return [
    // Whatever is done to a link later is done to its target.
    ...as(program === "mv" || program === "ln" ? "use" : "read", local, deep || program === "ln"),
    ...as("write", written.slice(0, 1)),
    ...as("write", written.slice(1), deep),
    ...as("delete", hasFlag(args, "", "--delete") ? written.slice(0, 1) : [], true),
  ];
}

/** The files that a program's arguments name, and what it does to them. */
export function filesOf(program: string, args: string[]): FileUse[] {
  const operands = operandsOf(args);
  const deep = hasFlag(args, "rR", "--recursive");
  if (programs().inert.has(program) || programs().connectors.has(program)) return [];
  if (program === "git") return byGit(args);
  if (program === "find") {
    return [
      ...as("delete", args.includes("-delete") ? foundPaths(args) : [], true),
      ...as("write", optionValues(args, "", "-fprint", "-fprintf", "-fls")),
    ];
  }
  if (program === "dd")
    return args.flatMap((arg) => (/^[io]f=/.test(arg) ? as(arg[0] === "i" ? "read" : "write", [arg.slice(3)]) : []));
  if (programs().fetchers.has(program)) return byFetcher(program, args);
  if (programs().copiers.has(program)) return byCopier(program, args);
  if (programs().deleters.has(program)) return as("delete", operands, deep || program === "rimraf");
  if (programs().writers.has(program)) return as("write", operands, deep);
  if (programs().archivers.has(program)) return as("use", operands, true);
  if (programs().readers.has(program)) {
    const second = program === "uniq" || program === "xxd" ? operands.slice(1) : [];
    return [...as("read", operands), ...as("write", program === "sort" ? optionValues(args, "o", "--output") : second)];
  }
  if (programs().filters.has(program)) {
    const edits = /^(?:sed|yq|g?awk)$/.test(program) && hasFlag(args, "i", "--in-place", "--inplace");
    const files = operandsOf(args, wordSet("-e -A -B -C --exclude --exclude-dir")).slice(
      args.includes("-e") || args.includes("-f") ? 0 : 1,
    );
    return as(
      edits ? "write" : "read",
      files,
      program === "rg" || program === "ag" || (deep && program.endsWith("grep")),
    );
  }
  return as(
    "use",
    [...operands, ...args.flatMap((arg) => /^--[\w-]+=(.+)/.exec(arg)?.[1] ?? [])].filter((arg) => !arg.includes("\n")),
  );
}

const CODE_NETWORK =
  /\b(?:urlopen|urlretrieve|requests\.(?:get|post|put)|httpx\.\w+|fetch|https?\.(?:get|request)|socket\.socket)\(/;

/** The hosts that a program contacts. An empty list means hosts that it does not name; nothing means none. */
export function hostsOf(program: string, args: string[], code = ""): string[] | undefined {
  const linked = (texts: string[]) =>
    texts.flatMap((text) => findValues(text, ["link"]).flatMap(({ host }) => host ?? []));
  const named = (texts: string[]) => texts.flatMap((text) => hostOf(text.replace(/:(?!\/\/).*/s, "")) ?? []);
  if (CODE_NETWORK.test(code)) return linked(code.match(/https?:\/\/[^\s"'`]+/g) ?? []);
  if (programs().fetchers.has(program)) {
    const operands = operandsOf(
      args,
      wordSet("-o -O -d -F -H -T -u -X -A -e --output --data --data-binary --data-raw --header --form --upload-file"),
    );
    const schemed = args
      .filter((arg) => /^(?:--url=)?(?:https?|ftp):\/\//i.test(arg))
      .map((arg) => arg.replace(/^--url=/, ""));
    return [
      ...new Set(
        named([...schemed, ...operands.filter((arg) => /^[^\s/]+\.[a-z\d]+(?:[:/?]|$)|^localhost\b/i.test(arg))]),
      ),
    ];
  }
  if (programs().connectors.has(program))
    return named(operandsOf(args, wordSet("-i -p -o -l -F -e -c -s -w")).slice(0, 1));
  if (program === "scp" || program === "rsync") return args.some(isRemote) ? named(args.filter(isRemote)) : undefined;
  if (program === "git" && programs().gitNetwork.has(operandsOf(args, programs().gitOptions)[0] ?? ""))
    return named(args.filter((arg) => /:\/\/|@.*:/.test(arg.slice(0, 300))));
  return undefined;
}

/** Whether a command is known to change nothing. */
export function onlyReads(program: string, args: string[]): boolean {
  if (program === "git") return programs().gitReads.has(args[0] ?? "") && !hasFlag(args, "O", "--output");
  // These can start programs or write files from within their own script.
  if (program === "sed")
    return (
      operandsOf(args)
        .slice(0, 1)
        .every((script) => /^[\d,$;pq ]+$/.test(script)) && !args.includes("-e")
    );
  if (program.endsWith("awk") || args.some((arg) => /^--(?:pre|compress-program)\b/.test(arg))) return false;
  return (
    program === "" ||
    program === "find" ||
    [programs().inert, programs().readers, programs().filters].some((set) => set.has(program))
  );
}
