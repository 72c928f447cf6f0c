import { readdir, readFile, writeFile } from "node:fs/promises";
import { Ajv } from "ajv";
import standalone from "ajv/dist/standalone/index.js";
import { build } from "esbuild";
import { compile } from "json-schema-to-typescript";
import { AJV_OPTIONS } from "../runtime/files/format.ts";

/** Ajv's code requires a few small functions of Ajv's, which are bundled into it. */
const writeCheck = (ajv: Ajv, id: string, outfile: string) =>
  build({
    stdin: { contents: standalone.default(ajv, { check: id }), resolveDir: "." },
    bundle: true,
    minify: true,
    format: "esm",
    outfile,
  });

/** Turns each schemas/NAME.schema.json into a module with its types, the schema itself and its compiled check. */
export async function generateFormats(target: string): Promise<void> {
  const files = (await readdir("schemas")).filter((file) => file.endsWith(".schema.json"));
  const texts = await Promise.all(files.map((file) => readFile(`schemas/${file}`, "utf8")));
  const ajv = new Ajv({
    ...AJV_OPTIONS,
    schemas: texts.map((text) => JSON.parse(text)),
    validateSchema: false,
    meta: false,
    code: { source: true, esm: true },
  });
  for (const [index, file] of files.entries()) {
    const [name, schema] = [file.replace(".schema.json", ""), JSON.parse(texts[index] as string)];
    const source = `import { check } from "./${name}.check.js";
export const format: import("../files/format.ts").Format<${schema.title}> = { check, schema: ${JSON.stringify(schema)} };`;
    const types = await compile(schema, file, {
      cwd: "schemas",
      bannerComment: "",
      format: false,
      ignoreMinAndMaxItems: true,
    });
    await writeFile(`${target}/${name}.ts`, `${source}\n${types}`);
    await writeCheck(ajv, schema.$id, `${target}/${name}.check.js`);
  }
}
