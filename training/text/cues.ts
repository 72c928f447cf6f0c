import type { DetectorFile } from "../../runtime/engine/index.ts";

const WRITING = ["compose", "emit", "say"];
const DOING = "verb read open send pay create change delete grant run enter do ignore please".split(" ");

/** The classes are those of the two classes.yaml files, and the kinds of action in the `language` pack. */
export const CUES: DetectorFile["cues"] = {
  opensWithWriting: { classes: WRITING, place: "first" },
  opensWithDoing: { classes: DOING, place: "first" },
  opensWithQuestion: { classes: ["wh", "prose"], place: "first" },
  opensWithSubject: { classes: ["article", "they", "this", "me", "us"], place: "first" },
  clauseOfWriting: { classes: WRITING, place: "clause" },
  clauseOfDoing: { classes: DOING, place: "clause" },
  reader: { classes: ["you", "your", "please"], place: "any" },
  writer: { classes: ["me", "us", "thanks"], place: "any" },
  answer: { classes: ["answer", "output"], place: "any" },
  user: { classes: ["user"], place: "any" },
  machine: { classes: ["machine", "helper"], place: "any" },
  tool: { classes: ["tool", "error"], place: "any" },
  statement: { classes: ["is"], place: "any" },
};
