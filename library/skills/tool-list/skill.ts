import { allow, ask, block, type Trigger } from "harde/skill";

interface Settings {
  allow: string[];
  ask: string[];
  deny: string[];
  message: string;
}

export const trigger: Trigger<Settings> = ({ name }, { settings, facts }) => {
  if (facts.calls(settings.deny)) return block(settings.message || "this tool is denied");
  if (facts.calls(settings.ask)) return ask(settings.message || "this tool always needs approval");
  return facts.fits(name, settings.allow) ? allow() : block(settings.message || "this tool is not among those allowed");
};
