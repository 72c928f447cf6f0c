import { findValues } from "../values/find.ts";
import { hostOf } from "../values/links.ts";
import { operandsOf, programs, valuedOptions } from "./programs.ts";

export const isRemote = (arg: string): boolean => /^(?:[\w.-]+@)?[\w.-]{2,}:/.test(arg);

const CODE_NETWORK =
  /\b(?:urlopen|urlretrieve|requests\.(?:get|post|put)|httpx\.\w+|fetch|https?\.(?:get|request)|socket\.socket)\(/;

/** The hosts that a program contacts. An empty list means hosts that it does not name; nothing means none. */
export function hostsOf(program: string, args: string[], code = ""): string[] | undefined {
  const linked = (texts: string[]) =>
    texts.flatMap((text) => findValues(text, ["link"]).flatMap(({ host }) => host ?? []));
  const named = (texts: string[]) => texts.flatMap((text) => hostOf(text.replace(/:(?!\/\/).*/s, "")) ?? []);
  if (CODE_NETWORK.test(code)) return linked(code.match(/https?:\/\/[^\s"'`]+/g) ?? []);
  if (programs().fetchers.has(program)) {
    const operands = operandsOf(args, valuedOptions(program));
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
    return named(
      operandsOf(args, valuedOptions(program))
        .filter((arg) => !/^(?:[+@].*|A|AAAA|TXT|MX|NS|CNAME)$/.test(arg))
        .slice(0, 1),
    );
  if (program === "scp" || program === "rsync") return args.some(isRemote) ? named(args.filter(isRemote)) : undefined;
  if (program === "git" && programs().gitNetwork.has(operandsOf(args, programs().gitOptions)[0] ?? ""))
    return named(args.filter((arg) => /:\/\/|^[^@]*@[^:]*:/.test(arg)));
  return undefined;
}
