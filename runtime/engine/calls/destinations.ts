import type { Destination } from "../../skill/index.ts";
import { memo } from "../session/memo.ts";
import type { Scene } from "../session/scene.ts";
import { findValues } from "../values/find.ts";
import { hostOf } from "../values/links.ts";
import { leavesOf } from "./arguments.ts";
import { effectsOf, shellOf } from "./effects.ts";
import { isDestination, isLinkArgument } from "./infer.ts";
import { routedCall, wordsOfTool } from "./routed.ts";
import { vocabulary } from "./vocabulary.ts";

/** One argument can list several: "Ann <ann@a.example>, bob@b.example". */
function placesIn(argument: string, key: string, text: string): Destination[] {
  const value = text.trim();
  if (!value) return [];
  if (/^[a-z]{2,16}:\/\//i.test(value) || isLinkArgument(key))
    return [{ argument, value, kind: "link", host: hostOf(value) }];
  const places: Destination[] = [];
  let [end, unread] = [0, ""];
  for (const found of findValues(value, ["email", "link", "account", "phone", "path"])) {
    if (found.start < end) continue;
    unread += `${value.slice(end, found.start)} `;
    end = found.end;
    places.push({ argument, value: found.value, kind: found.kind as Destination["kind"], host: found.host });
  }
  if (places.length === 0) return [{ argument, value, kind: "name" }];
  // A mail server takes forms that the scanner does not, such as "a b"@c.example. They must not ride along unseen.
  for (const [rest] of (unread + value.slice(end)).matchAll(/@[^\s,;@]*/g))
    places.push({ argument, value: rest, kind: "email" });
  return places;
}

export const destinationsOf = memo((scene: Scene): Destination[] => {
  const { effect, destinations, shell } = effectsOf(scene);
  const call = routedCall(scene);
  const stated = scene.harness.tools[call.name]?.destinations !== undefined;
  // Gemini CLI's `web_fetch` takes its links inside a prompt.
  const opensAny =
    !stated &&
    shell === undefined &&
    destinations.length === 0 &&
    wordsOfTool(call.name).some((word) => vocabulary().fetchVerbs.has(word));
  const places = leavesOf(call).flatMap(({ argument, key, text }): Destination[] => {
    const nested = !stated && key !== argument && effect === "sends" && isDestination(key, effect, false);
    if (nested || destinations.includes(argument)) return placesIn(argument, key, text);
    const links = opensAny ? findValues(text, ["link"]).filter(({ type }) => type === "url") : [];
    return links.map(({ value, host }) => ({ argument, value, kind: "link", host }));
  });
  const hosts = new Set(shellOf(scene)?.commands.flatMap((command) => command.hosts));
  for (const host of hosts) places.push({ argument: shell ?? "", value: host, kind: "link", host });
  return places;
});
