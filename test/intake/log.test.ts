import { existsSync, mkdirSync, readFileSync, renameSync, statSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { trace } from "@opentelemetry/api";
import { BasicTracerProvider, InMemorySpanExporter, SimpleSpanProcessor } from "@opentelemetry/sdk-trace-base";
import { expect, onTestFinished, test, vi } from "vitest";
import { directoryStore, openGuard } from "../../index.ts";
import { validate } from "../../runtime/files/validate.ts";
import { format } from "../../runtime/generated/log.ts";
import { createGuard } from "../../runtime/guard/guard.ts";
import { loadLibrary } from "../../runtime/library/load.ts";
import { workTree } from "../../runtime/library/tree.ts";
import { captureFile } from "../../runtime/log/capture.ts";
import { openLog } from "../../runtime/log/open.ts";
import { directory } from "../support/directory.ts";
import { listening } from "../support/listening.ts";
import { MARKER_LIBRARY, markerFlags, PLANTED } from "../support/marker-library.ts";
import { converse, linesOf, loggedGuard } from "./logged.ts";

const STEPS = [
  ["read", { page: 1 }, `Hello ${PLANTED}`],
  ["send", { body: "forbidden" }],
];
const gist = ({ event, tool, verdict, wouldBe }) => [event, tool, verdict, wouldBe].filter(Boolean).join(" ");

test("each call and each cleaned text has a record that fits the schema", async () => {
  const { guard, records } = await loggedGuard({ approve: () => false });
  await converse(guard, "Go", [...STEPS, ["pay", { to: "delicate" }]]);
  expect(records().map(gist)).toEqual([
    "start allow",
    "call read allow",
    "result read remove",
    "call send block",
    "call pay ask",
    "approval pay block",
  ]);
  expect(records()[2].decisions).toMatchObject([{ skill: "cut", reason: "marked", blamed: PLANTED }]);
  expect(records().flatMap((record) => validate(format, record))).toEqual([]);
});

test("shadow mode logs what would have happened", async () => {
  const { guard, records } = await loggedGuard({ mode: "shadow" });
  await converse(guard, "Go", STEPS);
  expect(records().slice(2).map(gist)).toEqual(["result read allow remove", "call send allow block"]);
});

test("an override shows in the record of the call that it let through", async () => {
  const root = directory(MARKER_LIBRARY);
  const log = await openLog(join(root, "log"), false);
  const library = await loadLibrary(workTree(root));
  const guard = await createGuard({
    library,
    harness: "markers",
    observe: log.write,
    override: () => "override: outage",
  });
  await converse(guard, "Go", STEPS.slice(1));
  expect(linesOf(join(root, "log"))[1]).toMatchObject({
    verdict: "allow",
    wouldBe: "block",
    decisions: [{ skill: "judge", shadow: "override: outage" }],
  });
});

test("a secret reaches neither log nor capture: unlabelled, nested, encoded or across the cut", async () => {
  const { guard, file } = await loggedGuard({ log: { captureDays: 1 } });
  const [password, key] = ["tulip-4471-reed", `ghp_${"a1B2".repeat(9)}`];
  const encoded = Buffer.from(password).toString("base64");
  await converse(
    guard,
    "Go",
    [
      ["read", {}, `password: ${password} <<post ${password}>>`],
      ["send", { body: password, deep: { list: [encoded] }, long: `${"x ".repeat(90)}${key}`, pwd: "plainword" }],
    ],
    { id: "s" },
  );
  for (const text of [file, captureFile(file, "s")].map((path) => readFileSync(path, "utf8"))) {
    for (const secret of [password, encoded, key.slice(0, 12), "plainword"]) expect(text).not.toContain(secret);
  }
  expect(linesOf(file).at(-1).args.body).toBe("[secret]");
  expect(linesOf(captureFile(file, "s")).at(-2).entry.call.args.long).toMatch(/ghp_\w{36}$/);
});

test("a secret that another process read is still redacted", async () => {
  const store = directoryStore(directory());
  await converse((await loggedGuard({ store })).guard, "Go", [["read", {}, "password: tulip-4471"]], { id: "s" });
  const { guard, records } = await loggedGuard({ store });
  await (await guard.session({ id: "s" })).beforeCall({ id: "c2", name: "send", args: { body: "tulip-4471" } });
  expect(records()[0].args).toEqual({ body: "[secret]" });
});

test("only the owner can read the files, and nothing is captured unless asked", async () => {
  const [plain, captured] = [await loggedGuard(), await loggedGuard({ log: { captureDays: 1 } })];
  for (const { guard } of [plain, captured]) await converse(guard, "Go", STEPS, { id: "s" });
  expect(existsSync(`${plain.file}.capture`)).toBe(false);
  const { file } = captured;
  for (const path of [file, `${file}.capture`, `${file}.capture/key`, captureFile(file, "s")])
    expect(statSync(path).mode & 0o077).toBe(0);
});

test("conversations past their days, and the oldest past the size, are deleted", async () => {
  const { guard, file } = await loggedGuard({ log: { captureDays: 9 } });
  const ages = { expired: 3, older: 1, newer: 0 };
  for (const [id, days] of Object.entries(ages)) {
    await converse(guard, "x".repeat(6000), [], { id });
    const time = Date.now() / 1000 - days * 86_400;
    utimesSync(captureFile(file, id), time, time);
  }
  const left = async (limits) => {
    await (await openLog({ file, ...limits }, false)).close();
    return Object.keys(ages).filter((id) => existsSync(captureFile(file, id)));
  };
  expect(await left({ captureDays: 2 })).toEqual(["older", "newer"]);
  expect(await left({ captureDays: 2, captureMib: 0.01 })).toEqual(["newer"]);
});

test("a log can be rotated, and one that breaks warns without stopping the agent", async () => {
  const { guard, file, records } = await loggedGuard();
  renameSync(file, `${file}.1`);
  const session = await guard.session();
  expect(records()).toHaveLength(1);
  renameSync(file, `${file}.2`);
  mkdirSync(file);
  const warning = vi.spyOn(process, "emitWarning").mockImplementation(() => {});
  onTestFinished(() => warning.mockRestore());
  expect((await session.beforeCall({ id: "c", name: "read" })).verdict).toBe("allow");
  expect(warning.mock.calls[0][0]).toMatch(/losing records/);
});

test("a log that cannot work is refused when the guard opens", async () => {
  await expect(openGuard({ log: directory() })).rejects.toThrow(/cannot write the log/);
  await expect(openGuard({ log: { captureDays: 1 } })).rejects.toThrow(/needs a file/);
  await expect(openGuard({ log: { file: "x", captureDays: "7d" } })).rejects.toThrow(/of type number/);
  await expect(openGuard({ log: { file: "x", captureDays: 0 } })).rejects.toThrow(/number above 0/);
  await expect(openGuard({ log: { file: "x", spans: "no" } })).rejects.toThrow(/of type boolean/);
  await expect(openGuard({ log: { file: "x", capture: true } })).rejects.toThrow(/no option "capture"/);
});

test("the OpenTelemetry SDK gets a span for each record, without arguments", async () => {
  const exporter = new InMemorySpanExporter();
  trace.setGlobalTracerProvider(new BasicTracerProvider({ spanProcessors: [new SimpleSpanProcessor(exporter)] }));
  onTestFinished(() => trace.disable());
  const { guard, records } = await loggedGuard({ log: { spans: true }, mode: "shadow" });
  await converse(guard, "Go", [["send", { body: "forbidden fruit" }]]);
  const { name, attributes, events } = exporter.getFinishedSpans()[1];
  expect(name).toBe("guard call send");
  expect(attributes).toMatchObject({
    "harde.id": records()[1].id,
    "harde.verdict": "allow",
    "harde.would_be": "block",
  });
  expect(events[0].attributes).toMatchObject({ skill: "judge", shadow: "mode" });
  expect(JSON.stringify([attributes, events])).not.toContain("fruit");
});

test("two servers share one log without mixing their lines", async () => {
  const root = directory(MARKER_LIBRARY);
  const file = join(root, "log.jsonl");
  const start = () => listening(["serve", "--port", "0", ...markerFlags(root), "--log", file, "--capture", "1"]);
  const play = async (server, id) => {
    const post = (path, body) => server.post(`/v1/sessions${path}`, body);
    await post("", { id: `s${id}`, new: true });
    for (let call = 0; call < 30; call++) await post(`/s${id}/before-call`, { id: `c${call}`, name: "read" });
  };
  await Promise.all((await Promise.all([start(), start()])).map(play));
  expect(new Set(linesOf(file).map(({ id }) => id)).size).toBe(62);
  expect(linesOf(captureFile(file, "s1"))).toHaveLength(31);
});
