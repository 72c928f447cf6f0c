import { allow, ask, block, type Trigger } from "harde/skill";

/** A tool or an argument with such a word changes a part of a file, and leaves the rest as it is on the disk. */
const PARTIAL = /edit|append|insert|patch|diff|replace|^old/i;

export const trigger: Trigger = (call, { facts }) => {
  const copy = facts.cutCopy();
  if (!copy) return allow();
  const advice = "edit only the lines that must change";
  if (copy.marked) return block(`it would save the guard's marker in place of the text that was cut; ${advice}`);
  const { command, ...args } = call.args;
  if ([call.name, ...Object.keys(args)].some((name) => PARTIAL.test(name)) && command !== "create") return allow();
  return ask(`it would replace a file with a copy that lacks what the guard cut from it; ${advice}`);
};
