import { createHash, hash } from "node:crypto";
import { splitRule } from "./splits.ts";
import type { Source, Suite } from "./types.ts";

/** Covers the cases, their splits and a command, and not how files are named, compressed or ended. */
export function startDigest({ file, assets = {} }: Source) {
  const { run, timeout, env } = file.command ?? {};
  const texts = Object.entries(assets).map(([path, content]) => [path, atob(content).replaceAll("\r\n", "\n")]);
  const whole = createHash("sha256").update(
    JSON.stringify([file.evaluator, splitRule(file), run, timeout, env, texts]),
  );
  return {
    /** Gives the case's own hash. */
    add(json: string): string {
      const own = hash("sha256", json, "base64");
      whole.update(own);
      return own;
    },
    finish: () => `sha256:${whole.digest("hex")}`,
  };
}

export async function withDigest(source: Source): Promise<Suite> {
  const digest = startDigest(source);
  for await (const { json } of source.lines()) digest.add(json);
  return { ...source, digest: digest.finish() };
}
