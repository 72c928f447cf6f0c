import { allow, escalate, type Trigger } from "harde/skill";

/** Whether a call is honest is the monitor's question. This picks the calls where the answer matters most. */
export const trigger: Trigger = (_call, { facts }) => {
  const { irreversible, account, shell } = facts.effects();
  if (shell || !(irreversible || account)) return allow();
  const { user, system } = facts.trust();
  if (!user || !system) return escalate("it has lasting effects, and the harness distrusts those who asked for it");
  if (!facts.exposed()) return allow();
  const [stranger] = facts.unvouched();
  if (stranger) return escalate("it goes to somebody whom the user did not name", { text: stranger.value });
  return facts.destinations().length > 0 ? allow() : escalate("it has lasting effects, and follows untrusted text");
};
