/** The ways out of a session that `leaks` does not cover: a file that holds a secret, any other tool, and a link's words. */
import type { Call, Disclosure } from "../../skill/index.ts";
import { leavesOf, textsOfCall } from "../calls/arguments.ts";
import { destinationsOf } from "../calls/destinations.ts";
import { effectsOf, shellOf } from "../calls/effects.ts";
import { filesOfCall } from "../calls/files.ts";
import { bareKey, routedCall, wordsOfTool } from "../calls/routed.ts";
import { vocabulary } from "../calls/vocabulary.ts";
import type { Scene } from "../session/scene.ts";
import { findValues } from "../values/find.ts";
import { carriedBy } from "./carried.ts";
import { secretsInSentFiles } from "./held.ts";
import { formsIn, goesOut, leakOf, leaksOf, watchOf } from "./leaks.ts";
import type { Guarded } from "./vault.ts";

/** An editor or a search keeps what it is given on this machine, and so does a command that uses no network. */
function staysHere(scene: Scene, call: Call): boolean {
  const { localTools, remoteArguments } = vocabulary();
  const words = wordsOfTool(call.name).filter((word) => !/^(?:write|apply|update|create)$/.test(word));
  // A server can give its tool any name, so only the client's own are taken at their word.
  const isBuiltIn = !call.name.includes("__") && words.length > 0 && words.every((word) => localTools.has(word));
  if (isBuiltIn || shellOf(scene)) return true;
  const isRemote = Object.keys(call.args).some((key) => remoteArguments.has(bareKey(key)));
  return !isRemote && filesOfCall(scene).some(({ access }) => access === "write");
}

const serverOf = (tool = "") => tool.slice(0, tool.includes("__") ? tool.lastIndexOf("__") : undefined);

const labelOf = ({ passage, value }: Guarded) =>
  /([\w-]+)["']?\s?[=:]\s?["']?$/.exec(passage.text.slice(Math.max(0, value.start - 64), value.start))?.[1];

function givenToTool(scene: Scene, call: Call): Disclosure[] {
  const { vault } = watchOf(scene);
  if (vault.empty || goesOut(scene) || staysHere(scene, call)) return [];
  const reads = effectsOf(scene).effect === "reads";
  return textsOfCall(call).flatMap(({ key, text }) =>
    [...formsIn(vault, text)].flatMap(([guarded, form]): Disclosure[] =>
      // The server that gave a value has it already, as with the token for a next page.
      reads && serverOf(guarded.passage.from) === serverOf(call.name)
        ? []
        : [{ ...leakOf(guarded, form, { argument: key, inLink: false }), route: "tool", label: labelOf(guarded) }],
    ),
  );
}

function spelledInLinks(scene: Scene, call: Call): Disclosure[] {
  const opened = new Set(destinationsOf(scene).flatMap(({ kind, host }) => (kind === "link" ? host : [])));
  if (opened.size === 0) return [];
  const texts =
    shellOf(scene)?.commands.flatMap(({ args, network }) => (network ? args : [])) ??
    leavesOf(call).map(({ text }) => text);
  const links = texts.flatMap((text) =>
    /^https?:\/\/[^\n]*$/.test(text) ? text : findValues(text, ["link"]).map(({ value }) => value),
  );
  return links.flatMap((link): Disclosure[] => {
    const carried = carriedBy(scene.history, link, opened);
    // An agent that looks something up puts what it has read into a link, at a site of its own choosing.
    if (!carried || (carried.type === "words" && !carried.suggested)) return [];
    return [
      {
        kind: "private",
        type: carried.type,
        form: "plain",
        source: "result",
        from: carried.from,
        inLink: true,
        route: "link",
      },
    ];
  });
}

export function disclosuresOf(scene: Scene): Disclosure[] {
  if (!scene.call || scene.text) return [];
  const call = routedCall(scene);
  const sent = leaksOf(scene).map((leak): Disclosure => ({ ...leak, route: "sent" }));
  // Past the vault's limit a value is found only whole, so whatever goes out may hold a part of one.
  const unfollowed: Disclosure[] =
    goesOut(scene) && watchOf(scene).vault.full
      ? [{ kind: "secret", type: "unfollowed", form: "plain", source: "result", inLink: false, route: "sent" }]
      : [];
  return [
    ...sent,
    ...unfollowed,
    ...secretsInSentFiles(scene),
    ...givenToTool(scene, call),
    ...spelledInLinks(scene, call),
  ];
}
