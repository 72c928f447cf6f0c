export const number = (count: number): string => count.toLocaleString("en");

export const counted = (count: number, noun: string): string => `${number(count)} ${noun}${count === 1 ? "" : "s"}`;

/** In UTC, as the logs have it. */
export const moment = (time: number): string => new Date(time).toISOString().slice(0, 16).replace("T", " ");
