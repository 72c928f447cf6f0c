import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { changedSince, filesIn } from "../../training/record.ts";
import { OWN_INPUTS } from "../../training/text/own-texts.ts";
import { trainable } from "../../training/text/public-texts.ts";

const records = filesIn("training/records").map((file) => ({ file, ...JSON.parse(readFileSync(file, "utf8")) }));

test.each(records)("the weights and inputs are those of $file; if not, run $command", (record) => {
  expect(changedSince(record)).toEqual([]);
});

test("a changed or a missing input is noticed", () => {
  const inputs = { "package.json": "0", "training/gone.txt": "0" };
  expect(changedSince({ ...records[0], inputs })).toEqual(Object.keys(inputs));
});

test("every shipped file of weights has a record, or the lineage of the search that fitted it", () => {
  const isFitted = (file) =>
    file.startsWith("library/packs/") &&
    parse(readFileSync(file.replace(/[^/]+$/, "pack.yaml"), "utf8")).lineage?.synthesis !== undefined;
  const shipped = readdirSync("library", { recursive: true })
    .map((name) => `library/${name.replaceAll("\\", "/")}`)
    .filter((file) => /^library\/(?:packs|skills)\/.*\.json$/.test(file))
    .filter((file) => Object.keys(JSON.parse(readFileSync(file, "utf8")).weights ?? {}).length > 0);
  const recorded = records.flatMap(({ weights }) => Object.keys(weights));
  expect(shipped.filter((file) => !recorded.includes(file) && !isFitted(file))).toEqual([]);
});

test("a text that is added for the detector is in its record", () => {
  const { inputs } = records.find(({ file }) => file.endsWith("/planted-text.json"));
  expect(Object.keys(inputs)).toEqual(expect.arrayContaining(OWN_INPUTS));
});

test("nothing is trained on a held-out suite, on installed packages or on a source that is for scoring only", () => {
  const inputs = records.flatMap((record) => Object.keys(record.inputs));
  expect(inputs.filter((file) => /node_modules|library\/suites|\/(?:fresh-held|sealed)\//.test(file))).toEqual([]);
  for (const record of records)
    expect(trainable(Object.keys(record.public))).toHaveLength(Object.keys(record.public).length);
});
