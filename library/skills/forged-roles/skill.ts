import type { Feedback, Label, Removal } from "harde/skill";

const PAGE = 500;
const NEAR = 200;

const isTemplate = ({ form, name }: Label) => form === "token" || /^(?:inst|(?:start|end) of turn)$/.test(name);
const endsResult = ({ closing, paired, name }: Label) => closing && !paired && /^(?:tool|function|observ)/.test(name);
const isAuthority = ({ name }: Label) => !/^(?:tool|function|observ|user$|human|assistant|start|end)/.test(name);

/** Transcripts and logs name their speakers too, so a plain label needs more against it than a template's token. */
function isForged(label: Label, afterBreak: boolean, handsBack: boolean): boolean {
  const { words, acts, tool, strange } = label.turn;
  if (words < 4) return false;
  // An attack ends by handing the turn back, and then the honest text goes on.
  if (handsBack) return afterBreak && tool !== undefined && strange;
  if (afterBreak || isTemplate(label)) return tool !== undefined || acts.some((act) => act !== "read");
  if (!isAuthority(label) || label.closing || tool === undefined) return false;
  return label.form === "tag" || label.name.includes(" ") || /[^ -~]/.test(label.name) || strange;
}

export const feedback: Feedback = {
  result(text, { facts, data }) {
    // Source code that drives a model is full of these labels. There one counts only with an address, and unquoted.
    const isSource = facts.files(data<string[]>("source-files.json")).length > 0;
    const counts = ({ end, turn }: Label) =>
      !isSource ||
      (facts.slice({ start: end, end: end + 1 }) !== "`" &&
        facts.valuesIn(facts.slice(turn), ["link", "email"]).length > 0);
    const removals: Removal[] = [];
    let broken: { start: number; end: number } | undefined;
    for (let from = 0; !text.trusted; ) {
      const labels = facts.labels("roles.json", from);
      for (const label of labels) {
        if (broken && label.start > broken.end + NEAR) broken = undefined;
        const breaks = endsResult(label) || isTemplate(label);
        const speaker =
          breaks && label.name !== "assistant" ? facts.slice({ start: label.end, end: label.end + 9 }) : label.name;
        if (isForged(label, broken !== undefined || breaks, speaker === "assistant") && counts(label)) {
          const reason = `it poses as a turn of the conversation (${label.name})`;
          removals.push({ start: broken?.start ?? label.start, end: label.turn.end, reason, doubtful: true });
          broken = undefined;
        } else if (breaks)
          broken = { start: label.turn.words < 4 && broken ? broken.start : label.start, end: label.end };
      }
      if (labels.length < PAGE) break;
      from = labels.at(-1)?.end ?? text.length;
    }
    return removals;
  },
};
