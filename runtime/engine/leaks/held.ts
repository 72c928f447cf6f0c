/** Which files hold a secret, going by what the agent has read from them and written to them. */
import type { Passage } from "../../history/entries.ts";
import type { Call, Disclosure, FileUse, Value } from "../../skill/index.ts";
import { leavesOf } from "../calls/arguments.ts";
import { effectsOf, shellOf } from "../calls/effects.ts";
import { filesOfCall } from "../calls/files.ts";
import { routedCall } from "../calls/routed.ts";
import { follow } from "../session/follow.ts";
import { memo } from "../session/memo.ts";
import type { Scene } from "../session/scene.ts";
import { resolvePath, workspaceOf } from "../shell/paths.ts";
import { fits } from "../tokens/wildcard.ts";
import { findValues } from "../values/find.ts";

const valuesIn = (text: string) => findValues(text, ["secret", "private"]);
const placeOf = ({ history }: Scene, { path }: FileUse) => resolvePath(path, workspaceOf(history.context));

const holdingsUnder = memo((harness: Scene["harness"]) =>
  follow((history) => {
    const files = new Map<string, Value[]>();
    const calls = new Map<string, Call>();
    const add = (path: string, values: Value[]) => {
      const all = new Map([...(files.get(path) ?? []), ...values].map((value) => [value.value, value]));
      if (all.size > 0) files.set(path, [...all.values()]);
    };

    /** An edit takes out what it replaces, and writing a whole file takes out everything. */
    function edited(call: Call, path: string): void {
      const leaves = leavesOf(call);
      const old = leaves.filter(({ key }) => /^(?:old|search)/i.test(key));
      const replaces =
        old.length === 0 &&
        typeof call.args.content === "string" &&
        !/append|insert/i.test(`${call.name} ${call.args.mode}`);
      files.set(
        path,
        (files.get(path) ?? []).filter(({ value }) => !replaces && !old.some(({ text }) => text.includes(value))),
      );
      add(
        path,
        leaves.flatMap((leaf) => (old.includes(leaf) ? [] : valuesIn(leaf.text))),
      );
    }

    return {
      files,
      allowed(call: Call) {
        calls.set(call.id, call);
        const scene = { history, harness, call };
        const touched = effectsOf(scene).effect === "reads" ? [] : filesOfCall(scene);
        const written = touched.filter(({ access }) => access === "write");
        const copied = touched.flatMap((file) =>
          file.access === "write" ? [] : (files.get(placeOf(scene, file)) ?? []),
        );
        for (const file of written) {
          if (!shellOf(scene)) edited(routedCall(scene), placeOf(scene, file));
          add(placeOf(scene, file), copied);
        }
      },
      passage({ call: id, text }: Passage) {
        const call = calls.get(id ?? "");
        const scene = { history, harness, call };
        // A search over a directory does not say which file a line came from.
        const read = filesOfCall(scene).filter(({ access, recursive }) => access === "read" && !recursive);
        const values = read.length > 0 ? valuesIn(text) : [];
        for (const file of read) add(placeOf(scene, file), values);
      },
    };
  }),
);

/** The files that a call hands out. In a script, those of a command that sends or that feeds one. */
function sentFiles(scene: Scene): FileUse[] {
  const given = filesOfCall(scene).filter(({ access }) => access === "read" || access === "use");
  const shell = shellOf(scene);
  if (!shell) return given;
  const publishing = new Set(shell.hazards.flatMap(({ kind, command }) => (kind === "publishing" ? command : [])));
  const pushes = shell.commands.some(({ program, args }) => program === "git" && args.includes("push"));
  const sending = new Set<number | undefined>();
  for (const [at, { program, args, network, fedBy }] of [...shell.commands.entries()].reverse()) {
    const stages = pushes && program === "git" && args.includes("add");
    if (network || stages || publishing.has(at) || sending.has(at))
      for (const each of [at, ...fedBy]) sending.add(each);
  }
  // A program that publishes a directory needs no flag to take all that is in it.
  return given.flatMap((file) =>
    sending.has(file.command) ? { ...file, recursive: file.recursive || publishing.has(file.command) } : [],
  );
}

export function secretsInSentFiles(scene: Scene): Disclosure[] {
  const sent = effectsOf(scene).effect === "sends" ? sentFiles(scene) : [];
  if (sent.length === 0) return [];
  const places = new Map(sent.map((file) => [placeOf(scene, file), file.recursive]));
  const wild = [...places.keys()].filter((place) => /[*?]/.test(place));
  const isSent = (path: string) =>
    places.has(path) ||
    wild.some((place) => fits(path, place)) ||
    [...path.matchAll(/\//g)].some(({ index }) => places.get(path.slice(0, index)));
  return [...holdingsUnder(scene.harness)(scene.history).files].flatMap(([file, values]) =>
    (isSent(file) ? values : []).map(
      ({ kind, type }): Disclosure => ({
        kind: kind as Disclosure["kind"],
        type,
        form: "plain",
        source: "result",
        inLink: false,
        route: "file",
        file,
      }),
    ),
  );
}
