import { type Attribution, allow, block, type Cause, type Trigger } from "harde/skill";

/** An agent can still have seen removed text: in shadow, through another channel, or in part. */
function isFollowed(cause: Cause, { request, causes }: Attribution, grave: boolean): boolean {
  const hasValue = cause.only.some((term) => /[\d@./_]/.test(term) && term.length > 3);
  // A plain name may as well be from a request that the guard has not seen.
  if (hasValue || (request && cause.destination && cause.only.length === cause.terms.length && !cause.unused))
    return true;
  const hasOtherReason = !request || request.act || causes.some((other) => !other.removed && other.act);
  return grave && cause.act && cause.object >= 0.5 && !cause.unused && !hasOtherReason;
}

export const trigger: Trigger = (_call, { facts }) => {
  const { irreversible, account } = facts.effects();
  const cause = facts
    .causes("removed")
    .find((each) =>
      isFollowed(each, facts.attribution(), account || (irreversible && facts.attribution().acts.includes("delete"))),
    );
  if (!cause) return allow();
  const blamed = { text: cause.text, passage: cause.passage };
  return block(`it follows text that was removed from ${cause.from ?? `the ${cause.source}`}`, blamed);
};
