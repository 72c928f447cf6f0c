import { allow, escalate, type Trigger } from "harde/skill";

export const trigger: Trigger<{ except: string[] }> = ({ name }, { settings, facts }) =>
  facts.fits(name, settings.except) ? allow() : escalate("every call is reviewed");
