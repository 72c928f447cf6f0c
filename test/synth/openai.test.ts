import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parse, stringify } from "yaml";
import { readGuide } from "../../synth/guide/file.ts";
import { CLI } from "../support/cli.ts";
import { directory } from "../support/directory.ts";
import { completion, modelServer } from "../support/model-server.ts";
import { searched } from "./driver.ts";
import { blocking, FILES, newSkill, roundIn, submission, synth, taskIn, toolCall } from "./fixture.ts";

const calling = (...calls) => ({ tool_calls: calls.map(([name, args]) => toolCall(name, args)) });
const answers = ({ messages }) => messages.filter(({ role }) => role === "tool").map(({ content }) => content);

async function withModel(handler, { model: more, root = directory(FILES), ...plan } = {}) {
  const server = await modelServer(handler);
  const proposer = { name: "openai", model: { ...server.model, ...more } };
  return { server, ...(await searched(root, undefined, { proposer, methods: ["modules-only"], rounds: 1, ...plan })) };
}

test("a model reads a trajectory, writes a skill, runs its cases, tries it and submits it", async () => {
  const good = newSkill("bars", ["wire", "wipe"]);
  const write = (revision) => submission(revision).tool_calls.slice(0, -1);
  const turns = [
    () => calling(["read_file", { path: "history/0/results.jsonl" }], ["read_file", { path: "../skills.yaml" }]),
    (body) => calling(["read_file", { path: JSON.parse(answers(body)[0].split("\n")[0]).trajectory }]),
    () => ({
      tool_calls: [
        ...write({ ...good, files: { ...good.files, "library/skills/bars/skill.ts": "export const trigger = 1;" } }),
        toolCall("run_cases"),
      ],
    }),
    () => ({
      tool_calls: [
        ...write(good),
        toolCall("try_harness"),
        toolCall("write_file", { path: "harness.yaml", content: "x" }),
      ],
    }),
    () => calling(["submit"]),
  ];
  const { server, selected, heldOut } = await withModel((body, _response, number) => turns[number - 1](body));
  const told = answers(server.requests.at(-1)).filter((text) => text !== "Done.");
  expect(told.slice(1)).toEqual([
    expect.stringContaining("no such file"),
    expect.stringContaining('"name":"wire"'),
    expect.stringContaining("it exports no trigger"),
    expect.stringContaining('"ss":1'),
    expect.stringContaining("no part of your answer"),
  ]);
  expect([selected, heldOut.after.ss.value]).toEqual([1, 1]);
});

test("a model writes the guide's advice, and cannot write its figures", async () => {
  const root = directory(FILES);
  function handler(body) {
    if (!taskIn(body).startsWith("# Write the")) return submission(blocking("wire"));
    const [draft] = answers(body).map((text) => parse(text));
    if (!draft) return calling(["read_file", { path: "guide.yaml" }]);
    Object.assign(draft.modules.trigger, { directions: ["List more."], measured: { ...draft.initial, ss: 1 } });
    return calling(["write_file", { path: "guide.yaml", content: stringify(draft) }], ["submit"]);
  }
  const { guide } = await withModel(handler, { root, methods: ["harde"] });
  expect((await readGuide(guide, root)).modules.trigger).toMatchObject({
    directions: ["List more."],
    measured: { ss: 0.5 },
  });
});

test.each([
  ["429", () => 429],
  ["500", () => 500],
  ["a stall", () => undefined],
  ["a cut-off answer", () => completion("I wou", "length")],
  ["no completion", () => ({ choices: [] })],
  ["torn arguments", () => ({ tool_calls: [{ id: "1", function: { name: "write_file", arguments: '{"pa' } }, null] })],
])("the search goes on after %s", async (name, fault) => {
  const handler = (_body, _response, number) => (number === 1 ? fault() : submission(blocking("wire")));
  expect((await withModel(handler, { model: { timeoutMs: name === "a stall" ? 1500 : undefined } })).selected).toBe(1);
});

test("a server that stays down is a clear error, and the same command then takes up", async () => {
  const root = directory(FILES);
  await expect(withModel(() => 500, { root })).rejects.toThrow("the model scripted failed: 500");
  expect((await withModel(() => submission(blocking("wire")), { root })).selected).toBe(1);
});

test("a model that only talks ends the command with the cause, after a few requests", async () => {
  const { url, requests } = await modelServer(() => "Certainly!");
  const { code, stderr } = await synth(directory(FILES), ["office", "--proposer-model", "chatty", "--model-url", url]);
  expect([code, stderr]).toEqual([
    1,
    expect.stringContaining("no valid revision: the model chatty made no usable tool call"),
  ]);
  expect(stderr).toContain("wrote no guide");
  expect(requests.length).toBeLessThan(45);
});

test("a budget of tokens or of time ends the search with its best so far", async () => {
  const handler = (body) => submission(blocking("wire", `other-${roundIn(body)}`));
  const frugal = await withModel(handler, { rounds: 10, limits: { tokens: 200 } });
  expect(frugal).toMatchObject({ ended: "the budget of tokens is used up", tokens: 200, selected: 1 });
  expect(frugal.server.requests).toHaveLength(2);
  await expect(withModel(handler, { limits: { ms: 0 } })).rejects.toThrow("a higher --max-time");
});

test("after kill -9 in mid-round, the same command finishes and pays for no answer twice", async () => {
  const cwd = directory(FILES);
  const answered = [];
  const { url } = await modelServer((body, _response, number) => {
    if (number === 4) return void child.kill("SIGKILL");
    answered.push(JSON.stringify(body));
    return answers(body).length
      ? submission(blocking(...["wire", "wipe"].slice(0, roundIn(body))))
      : calling(["read_file", { path: "history.yaml" }]);
  });
  const args = ["office", "--method", "modules-only", "--proposer-model", "scripted", "--model-url", url];
  const child = spawn(process.execPath, [CLI, "synth", ...args], { cwd, stdio: "ignore" });
  await once(child, "exit");
  // The lock of a killed run would be taken over after ten seconds.
  const runs = join(cwd, ".harde/runs");
  utimesSync(join(runs, readdirSync(runs)[0], "lock"), 0, 0);

  const resumed = await synth(cwd, args);
  expect(resumed.json()).toMatchObject({ tokens: 400, searches: [{ selected: 2 }] });
  expect([answered.length, new Set(answered).size]).toEqual([4, 4]);
});
