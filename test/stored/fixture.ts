import { readFileSync } from "node:fs";
import { brotliDecompressSync } from "node:zlib";
import { unpackTar } from "modern-tar";

export const fixture = (name) => readFileSync(new URL(`0.1.0/${name}`, import.meta.url));
export const entries = await unpackTar(brotliDecompressSync(fixture("files.tar.br")));
export const runs = JSON.parse(Buffer.from(entries.find(({ header }) => header.name === "runs.json").data).toString());
