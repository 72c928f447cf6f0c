export const DEFAULTS = { timeoutMs: 60_000, retries: 2, contextTokens: 32_000 };

/** For a model that reports no usage. */
export const estimatedTokens = (exchange: unknown): number => Math.ceil(JSON.stringify(exchange).length / 4);
