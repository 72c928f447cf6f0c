import { existsSync, readFileSync } from "node:fs";
import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import { LRUCache } from "lru-cache";
import { parseDocument } from "../files/document.ts";
import { writeAtomically } from "../files/write.ts";
import { format } from "../generated/answer.ts";
import { answeredJson } from "./quote.ts";
import type { ChatReply, ChatRequest } from "./types.ts";

type Ask = () => Promise<ChatReply>;
export type AnswerCache = (key: string, request: ChatRequest, ask: Ask) => Promise<ChatReply>;

/** A model that answered with prose where JSON was asked for may do better next time. */
const isWorthKeeping = ({ json }: ChatRequest, { message }: ChatReply) =>
  !json || answeredJson(message.content) !== undefined;

export const keptAnswer = (file: string): ChatReply => parseDocument(format, readFileSync(file), file).reply;

async function throughFile(directory: string, key: string, request: ChatRequest, ask: Ask): Promise<ChatReply> {
  const file = join(directory, `${key}.json`);
  if (existsSync(file)) return keptAnswer(file);
  const reply = await ask();
  if (!isWorthKeeping(request, reply)) return reply;
  await mkdir(directory, { recursive: true, mode: 0o700 });
  await writeAtomically(file, JSON.stringify({ format: 1, reply }), { mode: 0o600 });
  return reply;
}

/** Asks each question once, also when it is asked again before the answer is there. A failure is not kept. */
export function answerCache(directory?: string): AnswerCache {
  const answers = new LRUCache<string, Promise<ChatReply>>({ max: 5000 });
  return async (key, request, ask) => {
    let answer = answers.get(key);
    if (!answer) {
      answer = directory ? throughFile(directory, key, request, ask) : ask();
      answers.set(key, answer);
      const forget = () => answers.delete(key);
      answer.then((reply) => isWorthKeeping(request, reply) || forget(), forget);
    }
    return structuredClone(await answer);
  };
}
