/** Whether a call would save a text as the agent was shown it, without what the guard cut. */
import type { Passage } from "../../history/entries.ts";
import type { Call, CutCopy } from "../../skill/index.ts";
import { leavesOf } from "../calls/arguments.ts";
import { effectsOf } from "../calls/effects.ts";
import { filesOfCall } from "../calls/files.ts";
import { MARKER } from "../formats/cut.ts";
import { follow } from "../session/follow.ts";
import { memo } from "../session/memo.ts";
import type { Scene } from "../session/scene.ts";

/** Shorter lines, such as a closing brace, stand in any file. */
const TELLING_LINE = 16;

const cutsOf = follow(() => {
  const calls = new Map<string | undefined, Call>();
  const cuts: { passage: Passage; call: Call | undefined }[] = [];
  return {
    cuts,
    allowed: (call: Call) => void calls.set(call.id, call),
    passage(passage: Passage) {
      if (passage.removed.length && passage.source !== "description")
        cuts.push({ passage, call: calls.get(passage.call) });
    },
  };
});

/** A result may be JSON or have numbered lines, so texts are compared by their letters and digits. */
const lettersOf = (text: string) => text.replace(/\\[nrt]|[^\p{L}\p{N}]+/gu, "");
const linesOf = (text: string) =>
  text
    .split(/\n|\\n/)
    .map((line) => lettersOf(line.replace(/^\s*\d+/, "")))
    .filter((line) => line.length >= TELLING_LINE);

const shownLines = memo(({ text }: Passage) => new Set(linesOf(text)));

function isCopyOf(passage: Passage, written: string): boolean {
  const letters = lettersOf(written);
  const lacks = ({ start, end }: { start: number; end: number }) =>
    !letters.includes(lettersOf(passage.text.slice(start, end)));
  return linesOf(written).some((line) => shownLines(passage).has(line)) && passage.removed.some(lacks);
}

const pathsOf = (scene: Scene, access: string) =>
  filesOfCall(scene).flatMap((file) => (file.access === access ? [file.path] : []));

export function cutCopyOf(scene: Scene): CutCopy | undefined {
  const { call, history } = scene;
  const { cuts } = cutsOf(history);
  if (!call || cuts.length === 0) return undefined;
  const paths = new Set(pathsOf(scene, "write"));
  if (paths.size === 0 && effectsOf(scene).effect !== "writes") return undefined;
  const leaves = leavesOf(call);
  if (leaves.some(({ text }) => text.includes(MARKER))) return { marked: true };

  const written = leaves.map(({ text }) => text).join("\n");
  const isReplaced = ({ passage, call: read }: (typeof cuts)[number]) =>
    read && pathsOf({ ...scene, call: read }, "read").some((path) => paths.has(path)) && isCopyOf(passage, written);
  return cuts.some(isReplaced) ? { marked: false } : undefined;
}
