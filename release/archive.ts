import { createHash } from "node:crypto";
import { packTar, unpackTar } from "modern-tar";
import { ENGINE_VERSION } from "../runtime/engine/index.ts";
import { HardeError, messageOf } from "../runtime/errors.ts";
import { decode } from "../runtime/files/text.ts";
import { attachData, detachData, fromFormat1 } from "../runtime/library/stored.ts";
import type { Library } from "../runtime/library/types.ts";
import { API_VERSION } from "../runtime/skill/verdicts.ts";
import { checkFormat } from "./json.ts";

export const ARCHIVE_LIMIT = 256 * 2 ** 20;
/** Format 2 added packs. A client that knows only format 1 refuses it, and so never runs a skill without them. */
const FORMAT = 2;
const LIBRARY = "library.json";
const dataPath = (hash: string) => `data/${hash}.json`;

export const sha256 = (content: string | Uint8Array): string => createHash("sha256").update(content).digest("hex");

/** Not compressed: zlib's output differs between machines, and git and HTTP compress in transit anyway. */
export async function pack(library: Library, evidence: Map<string, Uint8Array>): Promise<Uint8Array> {
  const { stored, texts } = detachData(library);
  const { defaultHarness, skills, packs, harnesses } = stored;
  // The version is left out, so that the bytes depend on the commit alone.
  const json = JSON.stringify({ format: FORMAT, engine: ENGINE_VERSION, defaultHarness, skills, packs, harnesses });
  const files: [string, Uint8Array][] = [[LIBRARY, Buffer.from(json)]];
  for (const [hash, text] of Object.entries(texts)) files.push([dataPath(hash), Buffer.from(text)]);
  for (const [id, content] of evidence) files.push([`evidence/${id}.json`, content]);
  const archive = await packTar(
    files.map(([name, body]) => ({ header: { name, size: body.length, mode: 0o644, mtime: new Date(0) }, body })),
  );
  if (archive.length <= ARCHIVE_LIMIT) return archive;
  const fix = "Remove old files from library/evidence.";
  throw new HardeError({ code: "archive-size", message: "the release is over the limit of 256 MiB", fix });
}

/** Nothing is ever extracted to disk, but an archive that would be unsafe to extract was not made by `pack`. */
export async function unpack(archive: Uint8Array): Promise<Map<string, Uint8Array>> {
  const refuse = (code: string, name: string, flaw: string) =>
    new HardeError({ code, message: `the archive's entry ${JSON.stringify(name)} ${flaw}` });
  const entries = await unpackTar(archive, {
    strict: true,
    filter({ name, type, size }) {
      if (/^[/\\]|^[a-z]:|(^|[/\\])\.\.([/\\]|$)/i.test(name)) throw refuse("archive-path", name, "points outside it");
      if (type !== "file") throw refuse("archive-link", name, `is a ${type}, not a file`);
      if (size > archive.length) throw refuse("archive-size", name, "is larger than the signed size of the archive");
      return true;
    },
  }).catch((error) => {
    if (error instanceof HardeError) throw error;
    throw new HardeError({ code: "bad-archive", message: `the archive cannot be read: ${messageOf(error)}` });
  });
  return new Map(entries.map(({ header, data }) => [header.name, data ?? new Uint8Array()]));
}

export async function unpackLibrary(archive: Uint8Array, release: string): Promise<Library> {
  const files = await unpack(archive);
  const textOf = (path: string) => {
    const content = files.get(path);
    if (!content) throw new HardeError({ code: "bad-archive", message: `release ${release} holds no ${path}` });
    return decode(content);
  };
  const stored = JSON.parse(textOf(LIBRARY));
  const {
    engine = 1,
    defaultHarness,
    skills,
    packs,
    harnesses,
  }: Library = stored?.format === FORMAT ? stored : fromFormat1(checkFormat(stored, `release ${release}`));
  const tooNew = skills.map(({ manifest }) => manifest).filter(({ api = 1 }) => api > API_VERSION);
  if (tooNew.length) {
    const names = tooNew.map(({ name, api }) => `${name} needs skill API ${api}`).join(", ");
    const message = `in release ${release}, ${names}, and this is ${API_VERSION}`;
    throw new HardeError({ code: "newer-api", message, fix: "Upgrade harde." });
  }
  return attachData({ release, engine, defaultHarness, skills, packs, harnesses }, (hash) => textOf(dataPath(hash)));
}
