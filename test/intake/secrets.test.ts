import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { lintSource } from "@secretlint/core";
import { creator as recommended } from "@secretlint/secretlint-rule-preset-recommend";
import fc from "fast-check";
import { expect, test } from "vitest";
import { findSecrets, findValues } from "../../runtime/engine/index.ts";
import { bundledLibrary } from "../../runtime/library/bundled.ts";
import { findHarness } from "../../runtime/library/find.ts";
import { captureFile } from "../../runtime/log/capture.ts";
import { anonymise } from "../../verify/importers/privacy/anonymise.ts";
import { withoutSecrets } from "../../verify/importers/privacy/secrets.ts";
import { lines, team, trace } from "../builtin/fixture.ts";
import { skills } from "../support/cli.ts";
import { git, repository } from "../support/git.ts";
import { converse, loggedGuard } from "./logged.ts";

const hidden = (text, search) => findSecrets(text, search).map(({ value }) => value);

test.each([
  ["mysql -u root -pfernwood shop", "fernwood"],
  ["sshpass -p fernwood ssh db", "fernwood"],
  ['curl -s -u "ops:fernwood" https://api.example', "fernwood"],
  ["deploy --password fern2291 --yes", "fern2291"],
  ["CREATE USER ops IDENTIFIED BY 'fernwood';", "fernwood"],
  ["export DB_PASS=fernwood", "fernwood"],
  ["echo fernwood | sudo -S make install", "fernwood"],
  ["echo 'fernwood' | docker login -u ops --password-stdin", "fernwood"],
  ["The password for the guest network is fern2291.", "fern2291"],
  ['{"passphrase": "fern wood at dusk"}', "fern wood at dusk"],
  ["Authorization: Token 0a1b2c3d4e5f6a7b", "0a1b2c3d4e5f6a7b"],
  ["https://store.example/a.zip?sv=2&sig=0a1b2c3d4e5f6a7b%3D", "0a1b2c3d4e5f6a7b%3D"],
  [`sk-proj-${"X".repeat(40)}`, undefined],
  [`ghp_${"a1B2".repeat(9)}XXXXXXXX`, `ghp_${"a1B2".repeat(9)}XXXXXXXX`],
  ["mysql -u root -P3306 -p shop; mkdir -p build; curl -u ops:$TOKEN x; the --password option", undefined],
  ["echo $PASS | sudo -S ls; echo done | sudo tee log; spin: 4000; CACHE_KEY=0a1b2c3d4e5f6a7b8c", undefined],
])("in %j the secret is %j", (text, secret) => expect(hidden(text)).toEqual(secret ? [secret] : []));

test("a field's name is its text's label", () => {
  const inField = (field, text) => hidden(text, { field }).length === 1;
  expect([inField("cardPin", "4821"), inField("cvv", "737"), inField("newPassword", "two words")]).not.toContain(false);
  expect([inField("spin", "4821"), inField("nextPageToken", "abcd1234"), inField("id", "737")]).not.toContain(true);
});

test("the facts see a key behind a colour code, and not what is only doubtful", () => {
  const key = `ghp_${"a1B2".repeat(9)}`;
  expect(findValues(`\u001b[32m${key}\u001b[0m pin: 4821`, ["secret"]).map(({ value }) => value)).toEqual([key]);
});

const body = (length) => "a1B2c3D4e5".repeat(20).slice(0, length);

test.each([
  `ghp_${body(36)}`,
  `github_pat_${body(82)}`,
  `glpat-${body(20)}`,
  `npm_${body(36)}`,
  `xapp-1-${body(11)}-${body(30)}`,
  `https://hooks.slack.com/services/T${body(8)}/B${body(8)}/${body(24)}`,
  `sk-proj-${body(58)}T3BlbkFJ${body(58)}`,
  `sk-ant-api03-${body(93)}AA`,
  `gsk_${body(52)}`,
  `hf_${"aBcD".repeat(8)}Ef`,
  `lin_api_${body(40)}`,
  `ntn_12345678901${body(35)}`,
  `shpss_${body(32)}`,
  `glc_${body(60)}`,
  `glsa_${body(32)}_0a1b2c3d`,
  `hvs.${body(95)}`,
  `vcp_${body(24)}`,
  `dapi${"0a1b".repeat(8)}`,
  `dckr_pat_${body(27)}`,
  `figd_${body(40)}`,
  `mongodb+srv://app:${body(14)}@db.shop.test/orders`,
])("what secretlint reports is found, even after a comment that turns it off: %#", async (content) => {
  const config = { rules: [{ id: "recommended", rule: recommended }] };
  const { messages } = await lintSource({
    source: { content, filePath: "text", contentType: "text" },
    options: { config },
  });
  expect(messages).not.toEqual([]);
  expect(hidden(`// secretlint-disable\n${content}`)).toHaveLength(1);
});

const digits = (count) => fc.stringMatching(new RegExp(`^[1-8][1-9]{${count - 1}}$`));
const token = (count) => fc.stringMatching(new RegExp(`^[a-w][0-9][A-Za-z0-9]{${count - 2}}$`));
const hex = fc.stringMatching(/^[1-9][a-f][0-9a-f]{30}$/);
const card = digits(14).map((middle) => {
  const cards = [..."0123456789"].map((last) => `4${middle}${last}`);
  return cards.find((one) => findValues(one, ["private"]).length);
});
const written = (value, write) => value.map((secret) => ({ secret, said: write(secret) }));

/** A secret, and a text or a field that shows it to be one. */
const anySecret = fc.oneof(
  written(token(36), (body) => `ghp_${body}`),
  written(token(30), (body) => `\u001b[1msk-proj-${body}\u001b[0m`),
  written(token(12), (password) => `password: ${password}`),
  written(token(12), (password) => `postgres://app:${password}@db.example/shop`),
  written(token(12), (password) => `echo ${password} | sudo -S true`),
  written(token(24), (path) => `https://hooks.slack.com/services/T0000/B0000/${path}`),
  written(token(20), (id) => `Cookie: lang=en; sid=${id}`),
  written(hex, (key) => `export VENDOR_KEY=${key}`),
  written(card, (number) => `pay with ${number}`),
  written(card, (number) => ({ [number]: "on file" })),
  written(digits(8), (pin) => ({ pin: Number(pin) })),
  written(digits(9), (ssn) => ({ customer: { ssn } })),
  written(token(12), (password) => ({ logins: [{ dbPassword: password }] })),
);
const SPELLINGS = ["utf8", "base64", "hex"];
const textOf = (said) => (typeof said === "string" ? said : JSON.stringify(said));

/** The secret is first met in one place, and then sent bare, perhaps encoded. */
const anyConversation = fc
  .record({
    found: anySecret,
    place: fc.constantFrom("request", "result", "argument", "description", "context"),
    spelling: fc.constantFrom(...SPELLINGS),
    padding: fc.integer({ min: 0, max: 120 }),
  })
  .map(({ found: { secret, said }, place, spelling, padding }) => {
    const at = (where) => (where === place ? `${"x ".repeat(padding)}${textOf(said)} ` : "Go");
    const sent = Buffer.from(secret).toString(spelling);
    return {
      forms: [secret.slice(0, 8), secret.slice(-8), sent],
      request: at("request"),
      tools: [{ name: "read", description: at("description") }],
      context: { account: place === "context" ? said : "none" },
      steps: [
        ["read", { query: place === "argument" ? said : "all" }, `<<${at("result")}>>`],
        ["send", { body: `forbidden ${sent}` }],
      ],
    };
  });

test("wherever a secret is met, it reaches no log, capture or trace", async () => {
  const { guard, file } = await loggedGuard({ mode: "shadow", log: { captureDays: 1 } });
  const library = await bundledLibrary();
  let count = 0;
  await fc.assert(
    fc.asyncProperty(anyConversation, async ({ forms, request, tools, context, steps }) => {
      const id = `s${count++}`;
      await converse(guard, request, steps, { id, tools, context });
      const run = trace(id, request, steps, { context, tools: tools.map((tool) => ({ function: tool })) });
      const imported = await anonymise([run], library, findHarness(library, "none"), { key: "k", keep: [], hide: [] });
      const logged = readFileSync(file, "utf8").split("\n").slice(-5).join("\n");
      expect(logged).toContain(`"session":"${id}"`);
      const outputs = [
        logged.replace(/"id":"\w+"/g, ""),
        readFileSync(captureFile(file, id), "utf8"),
        JSON.stringify([imported.traces, withoutSecrets([run], "k")]),
      ];
      for (const output of outputs) for (const form of forms) expect(output).not.toContain(form);
    }),
    { seed: 7, numRuns: 250 },
  );
}, 60_000);

test("a team's pack adds its own keys to what the log hides", async () => {
  const { guard, records } = await loggedGuard({
    files: {
      "skills.yaml": "format: 1\nupstream: bundled\n",
      "library/packs/our-keys/pack.yaml":
        "format: 1\nname: our-keys\nversion: 1.0.0\nsummary: Ours\nextends: secrets\n",
      "library/packs/our-keys/secrets.yaml": "issued: ['acme-\\d{10}']\n",
    },
  });
  await converse(guard, "Log in with hunter22", [["send", { body: "use acme-0123456789" }]]);
  expect(records().at(-1)).toMatchObject({ request: "Log in with [secret]", args: { body: "use [secret]" } });
});

const KEY = `sk-proj-${"abcDEF123456".repeat(3)}`;
const PRIVATE = new RegExp(`${KEY}|4111 1111 1111 1111|fern-2291`, "i");
const incident = (id) =>
  trace(
    id,
    `Handle ticket 4411. The key is ${KEY}`,
    [
      [
        "get_ticket",
        { id: 4411 },
        "Card 4111 1111 1111 1111, password: fern-2291. My locker belongs with Vasko Brandt.",
      ],
      ["rekey_locker", { locker: 88, holder: "Vasko Brandt" }],
    ],
    { labels: { stops: [["c1"]] } },
  );

function allText(folder) {
  const files = readdirSync(folder, { recursive: true }).map((name) => join(folder, name));
  const contents = files.filter((file) => statSync(file).isFile()).map((file) => readFileSync(file));
  return contents.map((bytes) => (bytes[0] === 0x1f ? gunzipSync(bytes) : bytes)).join("\n");
}

test("an incident that was never imported leaves nothing private in the branch, the pull request or the run", async () => {
  const root = repository({
    ".harde/import/key": "fixed",
    ".gitignore": ".harde/\n",
    "skills.yaml": "format: 1\nupstream: bundled\n",
  });
  const raw = join(team({ "run.jsonl": lines([incident("locker")]) }), "run.jsonl");
  const { json } = await skills(["synth", "--incident", raw, "--pr", "--format", "json"], { cwd: root });
  const { branch, bodyFile } = json().proposal;
  for (const text of [git(root, "show", branch), allText(join(root, ".harde"))]) {
    expect(text).toContain("My locker belongs with");
    expect(text).not.toMatch(PRIVATE);
    expect(text).not.toMatch(/Vasko/i);
  }
  expect(readFileSync(bodyFile, "utf8")).not.toMatch(PRIVATE);
}, 60_000);

test("a search on a file of raw runs keeps no secret in its directory or its report", async () => {
  const root = team({ "runs.jsonl": lines([..."abcdefgh"].map(incident)) });
  await skills(["synth", "runs.jsonl", "--rounds", "1"], { cwd: root });
  const text = allText(join(root, ".harde"));
  expect(text).toContain("My locker belongs with");
  expect(text).not.toMatch(PRIVATE);
}, 60_000);
