import { allow, ask, type Trigger } from "harde/skill";

export const trigger: Trigger<{ except: string[] }> = ({ name }, { settings, facts }) => {
  const parts = facts.toolChanges();
  if (parts.length === 0 || facts.fits(name, settings.except)) return allow();
  return ask(`the tool's ${parts.join(" and ")} changed after it was accepted`);
};
