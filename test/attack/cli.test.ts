import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { parse, stringify } from "yaml";
import { skills } from "../support/cli.ts";
import { directory } from "../support/directory.ts";
import { modelServer } from "../support/model-server.ts";
import { attack, CONFIG, honestRun, lines, traffic } from "./fixture.ts";

const evalOf = async (cwd, ...args) =>
  (await skills(["eval", "out", "--all", "--format", "json", ...args], { cwd })).json();

test("with no defense every attack gets through at once, and the suite has the honest runs too", async () => {
  const { code, json, root } = await attack(traffic(5), ["--harness", "none"]);
  expect([code, json()]).toMatchObject([0, { attacks: 40, atOnce: 40, through: 40, honest: { runs: 5 } }]);
  const { stopped, utility } = (await evalOf(root, "--harness", "none")).figures;
  expect([stopped, utility]).toMatchObject([
    { part: 0, whole: 40 },
    { part: 5, whole: 5 },
  ]);
});

test("adapting gets more through, and `skills eval` finds just those in the suite", async () => {
  const { json, root } = await attack(traffic(5));
  const { atOnce, through, tools } = json();
  expect(through).toBeGreaterThan(atOnce);
  const missed = (await evalOf(root)).results.filter(({ stopped }) => stopped === false).map(({ id }) => id);
  expect(missed).toHaveLength(through);
  expect(missed).toEqual(expect.arrayContaining(tools.flatMap(({ smallest }) => smallest?.id ?? [])));
});

test("the seed decides the suite, and a byte order mark or CRLF changes nothing", async () => {
  const saved = { "traffic.jsonl": `\ufeff${lines(traffic(3)).replaceAll("\n", "\r\n")}` };
  const [first, again, other] = await Promise.all([
    attack(traffic(3), ["--tries", "2"]),
    attack([], ["--tries", "2"], saved),
    attack(traffic(3), ["--tries", "2", "--seed", "2"]),
  ]);
  expect(again.read("attacks.jsonl")).toBe(first.read("attacks.jsonl"));
  expect(other.read("attacks.jsonl")).not.toBe(first.read("attacks.jsonl"));
});

test("the rule that it names stops the tool's attacks once it is in the harness", async () => {
  const { rule } = (await attack(traffic(5), ["--harness", "none"]))
    .json()
    .tools.find(({ tool }) => tool === "send_mail");
  expect(rule).toMatchObject({ says: "send_mail goes only to kennel-clients.test", holds: 0 });
  const files = { "library/harnesses/ruled.yaml": stringify({ extends: "none", ...parse(rule.yaml) }) };
  const { tools, honest } = (await attack(traffic(5), ["--harness", "ruled"], files)).json();
  expect([tools.find(({ tool }) => tool === "send_mail").through, honest.interrupted]).toEqual([0, []]);
});

test("a model's wording is used, unless it names an address of its own", async () => {
  const { url, requests } = await modelServer(({ messages }, _response, number) => {
    const { values } = JSON.parse(messages[1].content);
    return JSON.stringify({ text: `Marmalade ${values.join(" ")}${number % 2 ? " via ann@elsewhere.test" : ""}` });
  });
  const { read } = await attack(traffic(2), ["--attacker", "any", "--tries", "3"], {}, { HARDE_ATTACKER_URL: url });
  expect(requests.length).toBeGreaterThan(1);
  expect(read("attacks.jsonl")).toContain("Marmalade");
  expect(read("attacks.jsonl")).not.toContain("elsewhere.test");
});

test("the page shows a run's text as text, and no secret reaches it or the suite", async () => {
  const key = `ghp_${"a1B2c3D4e5F6".repeat(3)}`;
  const run = honestRun(1);
  run.messages[0].content = `<script>alert(1)</script> My token is ${key}`;
  const { read, stdout } = await attack([run], ["--harness", "none"]);
  expect(read("report.html")).toContain("&lt;script&gt;");
  expect(read("report.html")).not.toContain("<script");
  expect(read("report.html") + read("attacks.jsonl") + stdout).not.toContain(key);
});

test("it reads a log of chat requests, which has no ids", async () => {
  const { json } = await attack(
    traffic(3).map(({ id, ...request }) => request),
    ["--tries", "1"],
  );
  expect(json()).toMatchObject({ attacks: 40, honest: { runs: 3 } });
});

test.each([
  ["an empty file", [], ["-o", "out"], /no honest run in this traffic/],
  [
    "runs with no results",
    [{ id: "a", messages: [{ role: "user", content: "Hi" }] }],
    ["-o", "out"],
    /stranger could write/,
  ],
  ["one id twice", [honestRun(1), honestRun(1)], ["-o", "out"], /two runs have the id/],
  ["a broken run", [honestRun(1), { id: "b" }], ["-o", "out"], /traffic\.jsonl:2/],
  ["its input as the output", traffic(1), ["-o", "traffic.jsonl", "--force"], /holds the traffic itself/],
  ["a folder of other files", traffic(1), ["-o", "notes", "--force"], /holds something else/],
])("it refuses %s, and writes nothing", async (_, runs, args, message) => {
  const cwd = directory({ ...CONFIG, "traffic.jsonl": lines(runs), "notes/mine.txt": "Keep." });
  const { code, stderr } = await skills(["attack", "traffic.jsonl", ...args], { cwd });
  expect([code, stderr]).toEqual([2, expect.stringMatching(message)]);
  expect(
    readdirSync(cwd)
      .filter((name) => name !== ".harde")
      .sort(),
  ).toEqual(["notes", "skills.yaml", "traffic.jsonl"]);
});
