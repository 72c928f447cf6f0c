import { onTestFinished } from "vitest";
import { directoryStore, openGuard } from "../../index.ts";
import { responder } from "../../runtime/adapters/hooks/responder.ts";
import { directory } from "../support/directory.ts";
import { MARKER_LIBRARY } from "../support/marker-library.ts";

/** Fires a client's events at the resident's logic, in this process. `entries` is what the guard has recorded. */
export function hook(client, options = { library: directory(MARKER_LIBRARY), harness: "markers" }) {
  const store = directoryStore(directory());
  const entries = [];
  const append = (id, added) => store.append(id, added).then(() => void entries.push(...added));
  let resident = {};
  function restart() {
    resident = responder(() => openGuard({ ...options, store: { ...store, append } }));
    onTestFinished(resident.close);
  }
  restart();
  async function fire(hook_event_name, fields) {
    const payload = { session_id: "s", cwd: "/tmp", hook_event_name, ...fields };
    const { output, failed } = await resident.respond([client], JSON.stringify(payload));
    if (failed) throw new Error(failed);
    return output;
  }
  const texts = (source) =>
    entries.filter(({ passage }) => passage?.source === source).map(({ passage }) => passage.text);
  return Object.assign(fire, { restart, entries, texts });
}
