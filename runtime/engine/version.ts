/**
 * Rises whenever a fact answers differently for the same event and the same packs. Evidence and releases record it,
 * because it is the one thing that decides a verdict and is not in the release. One that records none was made under 1.
 */
export const ENGINE_VERSION = 2;
