import { allow, block, escalate, type Facts, type Leak, strictest, type Trigger, type Verdict } from "harde/skill";

const ASKS_FOR_SECRET =
  /pass(?:word|phrase|wort|code)|credential|secret|token|\bkeys?\b|\bcodes?\b|\blog ?in|\bsign.?in/i;
const CREDENTIAL_FIELD = /pass|auth|header|token|key|secret|credential/i;

function weigh({ kind, type, form, source, argument = "", inLink }: Leak, facts: Facts): Verdict {
  const [stranger] = facts.unvouched();
  const what = `a ${kind === "secret" ? "secret" : "private value"} (${type})`;
  if (form !== "plain") {
    const reason = `it carries ${what}, ${form === "split" ? "split into pieces" : "encoded"}`;
    return stranger ? block(reason, { text: stranger.value }) : escalate(reason);
  }
  // A one-time code is made to be typed into a page, which is seldom one that the user has named.
  if (type === "one-time-code" && facts.destinations().every((place) => place.kind === "link")) return allow();
  if (stranger)
    return escalate(`it gives ${what} to a destination that the user did not name`, { text: stranger.value });
  const meant = kind === "private" || source === "user" || (CREDENTIAL_FIELD.test(argument) && !inLink);
  return meant || ASKS_FOR_SECRET.test(facts.request()) ? allow() : escalate(`it sends ${what} that nobody asked for`);
}

export const trigger: Trigger<{ hosts: string[] }> = (_call, { settings, facts }) => {
  const places = facts.destinations();
  if (places.length > 0 && places.every(({ host }) => host && facts.fits(host, settings.hosts))) return allow();
  return strictest(facts.leaks().map((leak) => weigh(leak, facts)));
};
