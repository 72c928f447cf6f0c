import { allow, ask, type Trigger } from "harde/skill";

interface Settings {
  pins: Record<string, string>;
  unpinned: "allow" | "ask" | "block";
}

export const trigger: Trigger<Settings> = ({ name }, { settings: { pins, unpinned }, facts }) => {
  const digest = facts.toolDigest();
  const now = digest ? `its digest is ${digest}` : "it was never declared";
  if (!Object.hasOwn(pins, name)) return { verdict: unpinned, reason: `the tool has no pin, and ${now}` };
  return pins[name] === digest ? allow() : ask(`the tool is not the one that was pinned: ${now}`);
};
