import type { FileUse } from "../../skill/index.ts";
import { wordSet } from "../tokens/identifiers.ts";
import { foundPaths } from "./find.ts";
import { isRemote } from "./hosts.ts";
import { globsIn } from "./paths.ts";
import { hasFlag, operandsOf, optionValues, programs, valuedOptions } from "./programs.ts";

const as = (access: FileUse["access"], paths: string[], recursive = false): FileUse[] =>
  paths.map((path) => ({ path, access, recursive }));
const nameOf = (path: string) => path.slice(path.lastIndexOf("/") + 1);

function byGit(args: string[]): FileUse[] {
  const [action = "", ...paths] = operandsOf(args, new Set([...programs().gitOptions, "-m", "--message", "-b", "-B"]));
  const showsNamesOnly =
    (/^(?:log|status|ls-files)$/.test(action) || (action === "diff" && hasFlag(args, "", "--stat", "--name-only"))) &&
    !hasFlag(args, "puvLSG", "--patch", "--verbose");
  if (showsNamesOnly) return [];
  if (programs().gitReads.has(action) || action === "add")
    return as(
      "read",
      paths.map((path) => path.replace(/^[^:]*:/, "")),
    );
  if (action === "rm")
    return hasFlag(args, "n", "--cached", "--dry-run") ? [] : as("delete", paths, hasFlag(args, "r"));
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
  if (program === "rsync" && hasFlag(args, "n", "--dry-run")) return [];
  const sources = operandsOf(args, wordSet(program === "scp" ? "-i -P -o -F" : "-t -m -e --exclude"));
  const target =
    (program === "rsync" ? undefined : optionValues(args, "t", "--target-directory")[0]) ?? sources.pop() ?? "";
  if (program === "mv" && target === "/dev/null") return as("delete", sources, true);
  const local = sources.filter((source) => !isRemote(source));
  const written = isRemote(target) ? [] : [target, ...sources.map((source) => `${target}/${nameOf(source)}`)];
  const deep = program === "mv" || hasFlag(args, "rRa", "--recursive", "--archive");
  return [
    // Whatever is done to a link later is done to its target.
    ...as(program === "mv" || program === "ln" ? "use" : "read", local, deep || program === "ln"),
    ...as("write", written.slice(0, 1)),
    ...as("write", written.slice(1), deep),
    ...as("delete", args.some((arg) => /^--del(?:ete|$)/.test(arg)) ? written.slice(0, 1) : [], true),
  ];
}

function byFilter(program: string, args: string[]): FileUse[] {
  if (program === "rg" && args[0] === "--files") return [];
  const edits = /^(?:sed|yq|g?awk)$/.test(program) && hasFlag(args, "i", "--in-place", "--inplace");
  const files = operandsOf(args, valuedOptions(program)).slice(args.includes("-e") || args.includes("-f") ? 0 : 1);
  const searchesAll = program === "rg" || program === "ag";
  const globs = [
    ...optionValues(args, "g", "--glob", "--iglob", "--include"),
    ...args.flatMap((arg) => /^-g=?(.+)/.exec(arg)?.[1] ?? []),
  ];
  const picked = searchesAll || program.endsWith("grep") ? globs.flatMap(globsIn) : [];
  const deep = searchesAll || (program.endsWith("grep") && hasFlag(args, "rR", "--recursive"));
  return [...as(edits ? "write" : "read", files, deep), ...as("read", picked)];
}

function byUnknown(program: string, args: string[]): FileUse[] {
  if (program.startsWith("python") && args[0] === "-m" && args[1] === "json.tool") {
    const [read = "", ...written] = operandsOf(args.slice(2), new Set(["--indent"]));
    return [...as("read", [read]), ...as("write", written)];
  }
  const skipped = new Set([...programs().loadOptions, ...valuedOptions(program)]);
  const attached = args.flatMap((arg) =>
    skipped.has(arg.split("=", 1)[0] ?? "") ? [] : (/^--[\w-]+=(.+)/.exec(arg)?.[1] ?? []),
  );
  // `gh api -F body=@notes.md` and its like read a file.
  const quoted = args.flatMap((arg) => /^[\w[\]-]+=@(.+)/.exec(arg)?.[1] ?? []);
  const given = [...operandsOf(args, skipped), ...attached].filter((arg) => !arg.includes("\n"));
  return [...as("use", given), ...as("read", quoted)];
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
  if (programs().deleters.has(program)) {
    // If the variable is empty, `$DIR/` is the root.
    const paths = operands.map((path) => path.replace(/^\$\{?\w+\}?\/$/, "$&*"));
    return as("delete", paths, deep || program === "rimraf");
  }
  if (programs().writers.has(program)) return as("write", operands, deep);
  if (programs().archivers.has(program)) {
    const excluded = program === "zip" && args.includes("-x") ? args.indexOf("-x") : undefined;
    return as("use", operandsOf(args.slice(0, excluded), valuedOptions(program)), true);
  }
  if (programs().readers.has(program)) {
    const second = program === "uniq" || program === "xxd" ? operands.slice(1) : [];
    return [...as("read", operands), ...as("write", program === "sort" ? optionValues(args, "o", "--output") : second)];
  }
  return programs().filters.has(program) ? byFilter(program, args) : byUnknown(program, args);
}

/** Whether a command is known to change nothing. */
export function onlyReads(program: string, args: string[]): boolean {
  if (program === "git") return programs().gitReads.has(args[0] ?? "") && !hasFlag(args, "O", "--output");
  if (/^(?:list|read)$/.test(programs().cmdlets.get(program) ?? "")) return true;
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
