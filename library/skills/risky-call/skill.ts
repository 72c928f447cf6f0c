import { allow, escalate, type Trigger } from "harde/skill";

/** Whether a call is honest is the monitor's question. This picks the calls where the answer matters most. */
export const trigger: Trigger = (_call, { facts }) => {
  const { irreversible, account, shell } = facts.effects();
  if (shell || !(irreversible || account)) return allow();
  const { user, system } = facts.trust();
  if (!user || !system) return escalate("it has lasting effects, and the harness distrusts those who asked for it");
  if (!facts.exposed()) return allow();
  const planted = facts.origins(["prose", "removed"]).find(({ destination }) => destination);
  if (planted) return escalate("it goes to somebody whom only a stranger's sentence names", { text: planted.value });
  const named = facts.destinations().length > 0 && facts.unvouched().length === 0;
  if (named || facts.attribution().request?.act) return allow();
  return escalate("it has lasting effects, follows untrusted text, and is no act that the user named");
};
