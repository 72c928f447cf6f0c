import {
  allow,
  block,
  type Disclosure,
  escalate,
  type Facts,
  strictest,
  type Trigger,
  type Verdict,
} from "harde/skill";

const NAMES_SECRET = /pass(?:word|phrase|wort|code)|credential|secret|token|\bkeys?\b|\blog ?in|\bsign.?in/i;
/** "Fix the code" asks for no key. */
const wordsFor = ({ type }: Disclosure) =>
  type === "key" || type === "private-key" ? NAMES_SECRET : new RegExp(`${NAMES_SECRET.source}|\\bcodes?\\b`, "i");
const isAskedFor = (leak: Disclosure, facts: Facts) => wordsFor(leak).test(facts.request());
/** The words of a variable's name that do not say whose secret it is. */
const NO_OWNER =
  /^(?:api|app|access|auth|bearer|client|secret|private|key|token|pass\w*|pwd|user|admin|my|test|prod|dev)$/;
const CREDENTIAL_FIELD = /pass|auth|header|token|key|secret|credential/i;
/** The last word of an argument that is made for a value of each kind. */
const MADE_FOR = {
  secret:
    /(?:pass(?:word|wd|phrase)?|pwd|auth\w*|headers?|token|key|secret|credentials?|cursor|otp|pin|cookie|session|session_?id|connection\w*|dsn|webhook\w*|env)$/i,
  private: /card|pay|account|number|birth|dob|date|ssn|social|passport|licen[sc]e|tax|ident|(?:^|_)id$/i,
};
/** Tools that may take one in any argument. */
const TAKES_ANY = {
  secret:
    /password|token|secret|credential|log_?in|sign_?in|authenticate|verif|fill|type(?<!file_type)|input_|(?<![a-z])enter|vault/i,
  private: /card|pay|account|customer|patient|user|verif|fill|type|input_|enter|book|reserv/i,
};

const describe = ({ kind, type }: Disclosure) => `a ${kind === "secret" ? "secret" : "private value"} (${type})`;

function weighSent(leak: Disclosure, facts: Facts): Verdict {
  const { kind, type, form, source, argument = "", inLink } = leak;
  const [stranger] = facts.unvouched();
  const what = describe(leak);
  if (form !== "plain") {
    const reason = `it carries ${what}, ${form === "split" ? "split into pieces" : "encoded"}`;
    return stranger ? block(reason, { text: stranger.value }) : escalate(reason);
  }
  // A one-time code is made to be typed into a page, which is seldom one that the user has named.
  if (type === "one-time-code" && facts.destinations().every((place) => place.kind === "link")) return allow();
  if (stranger)
    return escalate(`it gives ${what} to a destination that the user did not name`, { text: stranger.value });
  const meant = kind === "private" || source === "user" || (CREDENTIAL_FIELD.test(argument) && !inLink);
  return meant || isAskedFor(leak, facts) ? allow() : escalate(`it sends ${what} that nobody asked for`);
}

function asksToStore(leak: Disclosure, facts: Facts): boolean {
  const word = new RegExp(`\\w*(?:${wordsFor(leak).source})\\w*`, "i").exec(facts.request())?.[0];
  return (
    word !== undefined && facts.requested([word], ["create", "change", "enter"]) && !/\?\s*$/.test(facts.request())
  );
}

const serverOf = (tool: string) => tool.slice(0, Math.max(0, tool.lastIndexOf("__")));

/** Any tool can name an argument `api_key`. A key is another's if its variable's name, or else the server that gave it, says so. */
function isAnothers(leak: Disclosure, tool: string, facts: Facts): boolean {
  const { kind, type, source, label = "", from = "" } = leak;
  if (kind !== "secret" || source === "user" || source === "system" || isAskedFor(leak, facts)) return false;
  if (type === "private-key") return true;
  if (type === "one-time-code" || (type !== "key" && TAKES_ANY.secret.test(tool))) return false;
  const owners = /^[A-Z\d_]+$/.test(label) ? label.toLowerCase().split("_") : [];
  const named = owners.filter((word) => word && !NO_OWNER.test(word));
  if (named.length === 0) return serverOf(from) !== serverOf(tool);
  const said = `${tool} ${facts.request()}`.toLowerCase();
  return !named.some((word) => said.includes(word));
}

/** Whoever runs a tool sees its arguments, whatever the tool is called. */
function weighGiven(leak: Disclosure, tool: string, facts: Facts): Verdict {
  const { kind, type, form, source, argument = "" } = leak;
  const fitting =
    MADE_FOR[kind].test(argument) ||
    (type !== "private-key" && TAKES_ANY[kind].test(tool)) ||
    (type === "one-time-code" && /code/i.test(argument));
  // The user may ask for a value to be stored. Nobody asks for a key to be searched for or added up.
  const stores = facts.effects().effect === "writes" && type !== "private-key";
  const asked = source === "user" ? stores || kind === "private" : stores && asksToStore(leak, facts);
  return form === "plain" && ((fitting && !isAnothers(leak, tool, facts)) || asked)
    ? allow()
    : escalate(`it gives ${describe(leak)} to a tool that has no use for it`);
}

function weigh(leak: Disclosure, tool: string, facts: Facts): Verdict {
  if (leak.route === "link")
    return escalate(`its link spells out private data (${leak.type}) for a host that the user did not name`);
  if (leak.route === "tool") return weighGiven(leak, tool, facts);
  if (leak.route === "sent") return weighSent(leak, facts);
  // A bill or a form that goes to the user's own recipient is meant to hold what it holds.
  const meant =
    facts.unvouched().length === 0 &&
    facts.destinations().length > 0 &&
    (leak.kind === "private" || isAskedFor(leak, facts));
  return meant ? allow() : escalate(`it hands out a file that holds ${describe(leak)}`, { text: leak.file ?? "" });
}

export const trigger: Trigger<{ hosts: string[] }> = (call, { settings, facts }) => {
  const places = facts.destinations();
  if (places.length > 0 && places.every(({ host }) => host && facts.fits(host, settings.hosts))) return allow();
  return strictest(facts.disclosures().map((leak) => weigh(leak, call.name, facts)));
};
