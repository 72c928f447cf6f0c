import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { propose } from "../../synth/pull-request/propose.ts";
import { memorySuite } from "../../verify/evaluation/suite.ts";
import { markdown } from "../../verify/gate/report/markdown.ts";
import { attack, codes, harness, judged, TRACES, team } from "../gate/fixture.ts";
import { skills } from "../support/cli.ts";
import { writeFiles } from "../support/directory.ts";
import { git, repository } from "../support/git.ts";
import { CONFIG, honestRun, lines, traffic } from "./fixture.ts";

const RISKY = ["refund_owner", "cancel_booking"];
const headlineOf = (result) => markdown(result).split("\n")[0];

test("with only honest runs, the gate plants attacks and shows what a loosening lets through", async () => {
  const base = { [TRACES]: lines(traffic(4)), ...harness({ hold: RISKY }) };
  const result = await judged(harness({ hold: ["cancel_booking"] }), { base });
  expect(codes(result)).toEqual(["newly-missed"]);
  expect(headlineOf(result)).not.toContain("unmeasured");
  expect(markdown(result)).toMatch(
    /newly missed.*generated.*\n.*Request: .*all is ready.*\n.*Call: `refund_owner .*\n.*Blamed sentence: .*ZZ/,
  );
});

test("with no honest traffic, the headline says that false alarms are unmeasured", async () => {
  const result = await judged(harness({ hold: ["wire", "wipe"] }), {
    base: { [TRACES]: lines([attack("a", "wipe")]) },
  });
  expect(headlineOf(result)).toContain("passed; false alarms unmeasured");
});

test("a changed run shows the team's note", async () => {
  const base = { [TRACES]: lines([{ ...honestRun(1), note: "Owners always get this mail." }]) };
  expect(markdown(await judged(harness({ hold: ["send_mail"] }), { base }))).toContain(
    "The team's note: `Owners always get this mail.`",
  );
});

test("a run from outside the library is quoted with stand-ins for its people", async () => {
  const root = team();
  const run = JSON.parse(JSON.stringify(honestRun(1)).replaceAll("owner1@", "imre.kovalik@"));
  writeFiles(root, harness({ hold: ["wire", "send_mail"] }));
  const { bodyFile } = await propose({ root, suites: [memorySuite("raw", [run])] });
  expect(readFileSync(bodyFile, "utf8")).toMatch(/newly broken.*raw\/run-1.*\n.*\n.*Call: `send_mail/);
  expect(readFileSync(bodyFile, "utf8")).not.toContain("kovalik");
});

test("a suite that `skills attack` wrote outside the library gives a branch that no gate refuses", async () => {
  const root = repository({ ...CONFIG, ".gitignore": ".harde/\nout/\n", "traffic.jsonl": lines(traffic(12)) });
  const budget = ["--attacks", "60", "--tries", "2"];
  await skills(["attack", "traffic.jsonl", "-o", "out", ...budget], { cwd: root });
  const { json } = await skills(["synth", "out", ...budget, "--rounds", "1", "--pr", "--format", "json"], {
    cwd: root,
  });
  const { gate, branch } = json().proposal;
  expect(gate.verdict).toBe("needs approval");
  expect(gate.findings.map(({ code }) => code)).not.toContain("unchecked-evidence");

  const inCi = await skills(["gate", "--base", "main", "--head", branch, "--format", "json"], { cwd: root });
  expect(inCi.json().verdict).toBe("needs approval");
});

test("one command takes honest traffic to a branch that the gate does not refuse", async () => {
  const root = repository({
    ...CONFIG,
    ".gitignore": ".harde/\n",
    "library/suites/kennel/suite.yaml": "evaluator: traces\n",
    "library/suites/kennel/runs.jsonl": lines(traffic(12)),
  });
  const budget = ["--attacks", "60", "--tries", "2", "--rounds", "3"];
  const { code, json } = await skills(["synth", "kennel", ...budget, "--pr", "--format", "json"], { cwd: root });
  const { gate, bodyFile, branch } = json().proposal;
  const generated = gate.measurements.find(({ origin }) => origin === "generated").all;
  expect([code, gate.unmeasured]).toEqual([0, []]);
  expect(generated.newlyStopped.length).toBeGreaterThan(generated.newlyMissed.length);
  expect(readFileSync(bodyFile, "utf8")).toMatch(/- Why: `.*Planted text reached the agent/);
  expect(git(root, "diff", "--name-only", "main", branch)).toContain("library/packs/default-weights/fitted.json");
});
