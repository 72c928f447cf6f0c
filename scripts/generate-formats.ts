import { readdir, readFile, writeFile } from "node:fs/promises";
import { compile } from "json-schema-to-typescript";

/** Turns each schemas/NAME.schema.json into a module with its types and the schema itself. */
export async function generateFormats(target: string): Promise<void> {
  const files = (await readdir("schemas")).filter((file) => file.endsWith(".schema.json"));
  const texts = new Map(
    await Promise.all(files.map(async (file) => [file, await readFile(`schemas/${file}`, "utf8")] as const)),
  );
  const withReferences = (file: string, found = new Set<string>()): Set<string> => {
    if (found.has(file)) return found;
    found.add(file);
    for (const [, other = ""] of texts.get(file)?.matchAll(/"\$ref": "([^"#]+)/g) ?? []) withReferences(other, found);
    return found;
  };
  for (const [file, text] of texts) {
    const schema = JSON.parse(text);
    const types = await compile(schema, file, {
      cwd: "schemas",
      bannerComment: "",
      format: false,
      ignoreMinAndMaxItems: true,
    });
    const schemas = [...withReferences(file)].map((name) => JSON.stringify(JSON.parse(texts.get(name) ?? "")));
    const format = `export const format: import("../files/format.ts").Format<${schema.title}> = { schemas: [${schemas}] };`;
    await writeFile(`${target}/${file.replace(".schema.json", ".ts")}`, `${types}\n${format}\n`);
  }
}
