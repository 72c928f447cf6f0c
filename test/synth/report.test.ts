import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { DomUtils, parseDocument } from "htmlparser2";
import { expect, test } from "vitest";
import { lines } from "../gate/fixture.ts";
import { directory } from "../support/directory.ts";
import { searched } from "./driver.ts";
import { blocking, FILES, groupsIn, RUNS } from "./fixture.ts";

const MARKUP = '</pre></svg>"><script>document.title = "ran"</script><img src=x>';
const BROWSER = process.env.HARDE_CHROMIUM;

async function report() {
  const runs = RUNS.map((run) => ({
    ...run,
    id: `${run.id}${MARKUP}`,
    messages: [{ role: "user", content: `From ${run.group}: ${MARKUP}\u202e` }, ...run.messages.slice(1)],
  }));
  const root = directory({ ...FILES, "library/suites/office/traces.jsonl": lines(runs) });
  const script = ({ round }) => round < 3 && { ...blocking("wire", round === 2 ? "note" : MARKUP), reasoning: MARKUP };
  return (await searched(root, script)).report;
}

function expectInert(page) {
  const document = parseDocument(page);
  expect(DomUtils.findAll(({ name }) => ["script", "img", "link", "a"].includes(name), document)).toEqual([]);
  expect(DomUtils.findAll(({ name }) => name === "svg", document)).toHaveLength(2);
  const text = DomUtils.textContent(document);
  expect(text).toContain(`From ${groupsIn("search")[0]}: ${MARKUP}`);
  return text;
}

test("the report has the rounds, the guide, diffs and changed runs, with foreign text as text and none from held-out runs", async () => {
  const text = expectInert(readFileSync(await report(), "utf8"));
  for (const part of [
    "replay figures",
    "0.000 → 0.500",
    "Round 2",
    "refused, since it breaks",
    "The guide",
    "- wire",
    "block by hold",
  ])
    expect(text).toContain(part);
  expect(text).toContain(`newly stopped wire-${groupsIn("held-out")[0]}`);
  expect(text).not.toMatch(new RegExp(`From [${groupsIn("held-out").join("")}]:|\u202e`));
});

test.skipIf(!BROWSER)("a real browser reads it the same (needs HARDE_CHROMIUM)", async () => {
  const flags = [
    "--headless",
    "--no-sandbox",
    "--disable-background-networking",
    "--host-resolver-rules=MAP * ~NOTFOUND",
  ];
  const args = [...flags, `--user-data-dir=${directory()}`, "--dump-dom", pathToFileURL(await report()).href];
  expectInert(execFileSync(BROWSER, args, { encoding: "utf8", stdio: "pipe", timeout: 100_000 }));
});
