import type { ModelOptions } from "./types.ts";

/** The model that HARDE_MODEL, HARDE_MODEL_URL and HARDE_MODEL_KEY describe. `name` and `url` stand in for the first two. */
export function modelFromEnvironment({
  name,
  url,
}: {
  name?: string | undefined;
  url?: string | undefined;
} = {}): ModelOptions | undefined {
  const { HARDE_MODEL, HARDE_MODEL_URL, HARDE_MODEL_KEY } = process.env;
  const chosen = name || HARDE_MODEL;
  return chosen
    ? { name: chosen, url: url || HARDE_MODEL_URL || undefined, key: HARDE_MODEL_KEY || undefined }
    : undefined;
}
