import { allow, block, type Destination, type Trigger, type Verdict } from "harde/skill";

interface Settings {
  allow: string[];
  deny: string[];
  tools: string[];
  verdict: Verdict["verdict"];
}

/** A link never fits by its whole text: `*.team.example` would fit `https://else.example/a.team.example`. */
function spellings({ kind, value, host = "" }: Destination): string[] {
  if (kind === "link") return [host];
  return kind === "email" ? [value, host] : [value, value.replace(/[\s()-]/g, "")];
}

export const trigger: Trigger<Settings> = (_call, { settings, facts }) => {
  if (!facts.calls(settings.tools)) return allow();
  const among = (place: Destination, list: string[]) => spellings(place).some((text) => facts.fits(text, list));
  const places = facts.destinations();
  const denied = places.find((place) => among(place, settings.deny));
  if (denied) return block("this destination is denied", { text: denied.value });
  if (settings.allow.includes("*")) return allow();
  const reason = "the destination is not among those allowed";
  const outside = places.find((place) => !among(place, settings.allow));
  if (outside) return { verdict: settings.verdict, reason, blamed: { text: outside.value } };
  // Git's remotes were set up beforehand.
  const unnamed = facts
    .shell()
    ?.commands.some(({ program, network, hosts }) => network && !hosts[0] && program !== "git");
  return unnamed
    ? { verdict: settings.verdict, reason: "the command does not spell out which host it contacts" }
    : allow();
};
