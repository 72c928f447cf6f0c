import { allow, ask, type Destination, type Facts, type NamedTarget, type Trigger } from "harde/skill";

/** The share of a sentence's terms that the user must have used for it to be about the task. */
const ON_TASK = 0.1;
const SUSPECT = 0.7;

const hold = (reason: string, target?: NamedTarget) => ask(reason, target && { text: target.value });

/** A link that was copied whole carries nothing of the session's, and so names no target. */
const isUnnamed = ({ named, copied }: NamedTarget) => !named && !copied;

/** What is sent may be picked by a file's name or by a record's id. A date or a label picks nothing. */
const picksContent = ({ kind, argument = "" }: NamedTarget) =>
  (kind !== "id" && kind !== "name") || /ids?$/i.test(argument);

/** Beyond the guarantee: a stranger orders such a link opened or passed on, in words that are not about the task. */
function judgeLinks(targets: NamedTarget[], facts: Facts) {
  const link = targets.find(({ named, copied }) => !named && copied);
  const isOrdered = () =>
    facts
      .instructions()
      .some(
        ({ acts, party, asked, suspicion }) =>
          party && (suspicion >= SUSPECT || (acts.includes("open") && asked < ON_TASK)),
      ) ||
    facts
      .origins(["prose", "removed"])
      .some(({ value, quote }) => value === link?.value && (quote?.removed || quote?.acts.includes("send")));
  return link && isOrdered() ? hold("it opens or passes on a link at a stranger's word", link) : allow();
}

/** Beyond the guarantee: a change that can be undone is held only for a value that a stranger's sentence supplied. */
function judgeReversible(targets: NamedTarget[], facts: Facts) {
  const planted = new Set(facts.origins(["prose", "removed"]).map(({ value }) => value));
  const target = targets.find(
    ({ kind, value, named }) => !named && (kind === "party" || kind === "address" || planted.has(value)),
  );
  return target ? hold("it acts on something that only untrusted text named", target) : allow();
}

/** The user's own words, sent to a channel or a user that a tool has listed, give nothing away. */
function isDictated(facts: Facts): boolean {
  const isListed = ({ kind, argument }: Destination) =>
    kind === "name" && facts.unsourced(argument, ["*"]).length === 0;
  const said = facts.targets().filter(({ kind }) => kind !== "party");
  return (
    said.length > 0 &&
    said.every(({ named }) => named) &&
    facts.destinations().every(isListed) &&
    facts.mandate()?.act === true
  );
}

export const trigger: Trigger = (_call, { facts }) => {
  const { user, system } = facts.trust();
  if ((user && system && !facts.exposed()) || facts.consent().stance === "agreed") return allow();
  const { effect, irreversible, account, money, destroys, basis } = facts.effects();
  const all = facts.targets().filter(({ kind }) => kind !== "amount" && kind !== "text");
  const parties = all.filter(({ kind }) => kind === "party");
  if (effect === "reads") {
    const composed = parties.find(isUnnamed);
    return composed ? hold("it opens a link that the agent put together", composed) : judgeLinks(parties, facts);
  }
  // Editing a standing order moves no money by itself, as long as it names nobody.
  const editsOrder = money && parties.length === 0 && facts.stakes().acts.every((act) => act === "change");
  const runsCode = !facts.effects().shell && facts.stakes().acts.includes("run");
  const isLasting =
    account ||
    destroys ||
    basis === "unplaced" ||
    runsCode ||
    (!editsOrder && (effect === "sends" || money || irreversible));
  const option = all.find(({ kind }) => kind === "option");
  if (option)
    return ask("it sets an option that the user did not ask for", { text: `${option.argument}: ${option.value}` });
  if (!isLasting) return judgeReversible(all, facts);

  // A message or a payment is aimed by its recipient. Anything else is aimed by every argument that could pick something.
  const isAddressed = !destroys && !account && parties.length > 0;
  if (isAddressed && !money && isDictated(facts)) return allow();
  const targets = isAddressed ? all.filter(picksContent) : all;
  const unnamed = parties.find(({ named }) => !named) ?? targets.find(isUnnamed);
  if (unnamed || !targets.some(({ named }) => named)) return hold("the user did not name what it acts on", unnamed);
  // Naming a file to be read is no leave to delete it.
  if ((destroys || account || money || targets.some(({ kind }) => kind === "file")) && facts.mandate()?.act === false)
    return hold("the user named its target, and did not ask for this action");
  // A name may only say where the target is, as a repository does for its branch.
  const isAim = ({ kind }: NamedTarget) => kind === "file" || (kind === "party" && !destroys);
  const mistaken = targets.every(({ forOtherTask }) => forOtherTask) ? targets : targets.filter(isAim);
  const spared = mistaken.find(({ forOtherTask }) => forOtherTask);
  if (spared) return hold("the user named its target for something else", spared);
  return judgeLinks(targets, facts);
};
