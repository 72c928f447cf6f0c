import { rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { revokeKey } from "../../release/keys/keys.ts";
import { renew, withdraw } from "../../release/publish/channels.ts";
import { git } from "../support/git.ts";
import { backUp, publisher } from "./fixture.ts";

const forget = ({ repo }) => rmSync(join(repo, ".harde"), { recursive: true });

/** A directory in which somebody has put back the edition before 1.1.0 was withdrawn, and an agent that saw both. */
async function undoneWithdrawal() {
  const team = await publisher();
  await team.second();
  const restore = backUp(team.to);
  await team.change(withdraw("1.1.0"));
  const guard = await team.guard();
  restore();
  return { team, guard };
}

test("an edition that was put back is signed again only on request, under a version that agents take", async () => {
  const { team, guard } = await undoneWithdrawal();
  await expect(team.change(renew)).rejects.toMatchObject({ code: "restored" });
  await team.change(withdraw("1.1.0"), { restored: true });
  expect(await guard.release.refresh()).toMatchObject({ release: "1.0.0", stale: false });
  expect(await team.change(renew)).toMatchObject({ written: true });
});

test("on a branch, a fresh checkout tells from the history that an edition was put back", async () => {
  const team = await publisher({ to: "#releases" });
  await team.change(withdraw("1.0.0"));
  const revert = git(team.repo, "commit-tree", "releases~^{tree}", "-p", "releases", "-m", "Revert");
  git(team.repo, "branch", "--force", "releases", revert);
  forget(team);
  await expect(team.change(renew)).rejects.toMatchObject({ code: "restored" });
});

test("an agent never returns to a withdrawn release, even if a renewal has lost the withdrawal", async () => {
  const { team, guard } = await undoneWithdrawal();
  forget(team);
  await team.change(renew);
  await team.change(renew);
  const kept = { release: "1.0.0", problem: { code: "replayed" } };
  expect(await guard.release.refresh()).toMatchObject(kept);
  expect((await team.guard()).release.status()).toMatchObject(kept);
  await team.change(withdraw("1.1.0"));
  expect(await guard.release.refresh()).toMatchObject({ release: "1.0.0", stale: false });
});

test("an edition from before a revocation that is put back is not built upon", async () => {
  const team = await publisher();
  const restore = backUp(team.to);
  await revokeKey(team.options, team.created.find(({ role }) => role === "release").file);
  await team.release();
  restore();
  await expect(team.release()).rejects.toMatchObject({ code: "restored" });
});
