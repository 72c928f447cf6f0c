import { readPull } from "../../forge/pulls.ts";
import { startEmulate } from "../support/emulate.ts";
import { git } from "../support/git.ts";
import { gate } from "./fixture.ts";

/** A pull request in the emulator. That takes no pushes, so the head is whatever the local branch is at. */
export async function pullRequest(root, { author = "author" } = {}) {
  const forge = await startEmulate(["author", "reviewer", "other"], { app: author === "app" });
  await forge.api(author, "POST", `${forge.path}/pulls`, { title: "Change", head: "change", base: "main" });
  const head = () => git(root, "rev-parse", "change");
  async function request(login = "other") {
    const github = forge.client(login);
    return { github, pull: { ...(await readPull(github, 1)), head: head() } };
  }
  return {
    forge,
    request,
    judge: async ({ as, ...options } = {}) => gate(root, { request: await request(as), ...options }),
    review: (login, event = "APPROVE") =>
      forge.api(login, "POST", `${forge.path}/pulls/1/reviews`, { event, commit_id: head(), body: "Seen." }),
  };
}
