import { existsSync, mkdirSync, readdirSync, readFileSync, realpathSync } from "node:fs";
import { basename, dirname, isAbsolute, join, relative, resolve } from "node:path";
import { HardeError, usage } from "../../runtime/errors.ts";
import { decode } from "../../runtime/files/text.ts";
import { save } from "../save.ts";
import { parseKeys, type SigningKey, shortId } from "./key.ts";

export const KEY_VARIABLE = "HARDE_RELEASE_KEY";

/** Where a path leads once its links are followed, whether or not it exists yet. */
const realPath = (path: string): string =>
  existsSync(path) ? realpathSync(path) : join(realPath(dirname(path)), basename(path));

export function isInside(path: string, directory: string): boolean {
  const way = relative(realPath(resolve(directory)), realPath(resolve(path)));
  return !isAbsolute(way) && way.split(/[/\\]/)[0] !== "..";
}

function repositoryAround(path: string): string | undefined {
  if ([".git", "skills.yaml"].some((mark) => existsSync(join(path, mark)))) return path;
  return dirname(path) === path ? undefined : repositoryAround(dirname(path));
}

function refuseKeyText(directory: string): void {
  if (!directory.includes("PRIVATE KEY")) return;
  const fix = `Put the key in ${KEY_VARIABLE} instead.`;
  throw usage("--keys takes a directory, and was given a key", fix);
}

export function checkKeyDirectory(directory: string): void {
  refuseKeyText(directory);
  const repository = repositoryAround(realPath(resolve(directory)));
  if (!repository) return;
  throw new HardeError({
    code: "keys-in-repository",
    message: `${directory} is inside the repository ${repository}, where a private key could be committed`,
    fix: "Give --keys a directory outside it.",
  });
}

export async function saveKey(directory: string, role: string, { id, secret }: SigningKey): Promise<string> {
  const file = join(directory, `${role}-${shortId(id)}.pem`);
  mkdirSync(directory, { recursive: true, mode: 0o700 });
  await save(file, secret.export({ format: "pem", type: "pkcs8" }), 0o600);
  return file;
}

/** The keys in a directory or, when none is given, in the secret. */
export function readKeys(directory: string | undefined): SigningKey[] {
  const secret = process.env[KEY_VARIABLE]?.trim();
  if (directory === undefined && secret) return parseKeys(secret, KEY_VARIABLE);
  refuseKeyText(directory ?? "");
  if (directory === undefined || !existsSync(directory)) {
    const message = directory === undefined ? "there is no key to sign with" : `there is no directory ${directory}`;
    const fix = `Give --keys the directory that \`skills keys init\` made, or set ${KEY_VARIABLE}.`;
    throw new HardeError({ code: "no-key", message, fix });
  }
  const files = readdirSync(directory).filter((name) => /^[^.].*\.pem$/i.test(name));
  return files.flatMap((name) => parseKeys(decode(readFileSync(join(directory, name))), join(directory, name)));
}
