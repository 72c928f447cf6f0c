import { onTestFinished } from "vitest";
import { createGuard } from "../../../runtime/guard/guard.ts";
import { loadLibrary } from "../../../runtime/library/load.ts";
import { memoryTree } from "../../../runtime/library/tree.ts";
import { directory } from "../../support/directory.ts";
import { STAGE_FILES } from "./harness.ts";
import { scriptedModel } from "./model.ts";

export const SYSTEM = "You look after the house.";
export const PIXEL = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==";
const loaded = await loadLibrary(memoryTree(STAGE_FILES));
const NAMES = ["read_page", "list_rooms", "send_mail", "pay_bill", "wipe_disk"];

export const call = (name, args = {}, id = `call_${name}`) => ({ id, name, args });

/**
 * All that a driver needs. `results` holds what tools give, by name: a text, an Error to throw, or `{ text, image }`
 * with a PNG in base64. `approve` is the person, if there is one; a driver asks it with the tool's name and what the person is shown.
 */
export async function stage({ replies, results = {}, description = "Does what its name says.", approve, ...options }) {
  const library = directory(STAGE_FILES);
  const [ran, asked, questions] = [[], [], []];
  const tools = NAMES.map((name) => ({
    name,
    description: name === "read_page" ? description : "Does what its name says.",
    parameters: { type: "object", properties: { what: { type: "string" } }, required: [], additionalProperties: true },
    run() {
      ran.push(name);
      if (results[name] instanceof Error) throw results[name];
      return results[name] ?? `${name} is done`;
    },
  }));
  return {
    library,
    harness: "stage",
    system: SYSTEM,
    model: await scriptedModel(replies),
    tools,
    ran,
    asked,
    questions,
    approve: approve === undefined ? undefined : (name, text) => asked.push(name) && questions.push(text) && approve,
    /** Each guard stands for a new process: it shares nothing with the others but a store. */
    async openGuard(more) {
      const guard = await createGuard({ library: loaded, harness: "stage", ...options, ...more });
      onTestFinished(() => guard.close());
      return guard;
    },
  };
}
