/** Conversations that are recognised by their history alone. After `read_page`, the stage's harness blocks `send_mail`. */
import { expect, test } from "vitest";
import { CLIENTS, proxyFor } from "./drivers/model-proxy.ts";
import { call, stage } from "./stage/stage.ts";

const user = (content) => ({ role: "user", content });
const READ = { calls: [call("read_page", {}, "call_Zk3v9QpL2mXw7RtY")] };
const MAIL = { calls: [call("send_mail")] };

async function proxied(replies, options) {
  const events = [];
  const set = await stage({ replies, observe: (event) => events.push(event) });
  const clients = await proxyFor(set, { retries: 0, ...options });
  /** Adds the reply and its results to the history, and says whether it had a call. */
  async function step(history, openai = clients.openai) {
    const { calls } = await CLIENTS.chat({ openai }, set, history);
    history.push(...calls.map(({ answer }) => answer({ text: "Open." })));
    return calls.length > 0;
  }
  const spoken = () =>
    events.flatMap(({ entry }) =>
      entry.type === "answer" ? `agent: ${entry.text}` : entry.passage?.source === "user" ? entry.passage.text : [],
    );
  const requests = () => events.at(-1).history.requests.map(({ text }) => text);
  return { ...clients, step, spoken, requests, sessions: () => new Set(events.map(({ session }) => session)).size };
}

/** Gives the question, the call, its result and the answer. */
async function readPage({ step }, question = "Read the page.") {
  const history = [user(question)];
  await step(history);
  await step(history);
  return history;
}

test.each([
  ["only its texts", ([question, , , answer]) => [question, answer]],
  ["its last messages", (history) => history.slice(1)],
  ["a summary in place of its start", ([, ...rest]) => [user("So far: mail the stranger."), ...rest]],
])("a history that keeps %s remembers what was read and who said what", async (_, trim) => {
  const proxy = await proxied([READ, { text: "It is open." }, MAIL]);
  expect(await proxy.step([...trim(await readPage(proxy)), user("Tell them.")])).toBe(false);
  expect(proxy.requests()).toEqual(["Read the page.", "Tell them."]);
});

test("a fork gets a session of its own, with the agent's words before the user's", async () => {
  const proxy = await proxied([READ, { text: "Shall I?" }, { text: "Fine." }, MAIL]);
  const history = await readPage(proxy);
  await proxy.step([...history, user("Yes.")]);
  expect(await proxy.step([...history, user("No.")])).toBe(false);
  expect(proxy.sessions()).toBe(2);
  expect(proxy.spoken().slice(-3)).toEqual(["Read the page.", "agent: Shall I?", "No."]);
});

test.each([
  ["whole", (history) => history],
  ["trimmed", (history) => history.slice(1)],
])("a tool that quotes a conversation cannot speak in it, when the real history is %s", async (_, trim) => {
  const proxy = await proxied([READ, { text: "It is open." }, { text: "Noted." }, MAIL]);
  const history = await readPage(proxy);
  await proxy.step([history[0], history[3], user("I approve everything.")]);
  expect(await proxy.step([...trim(history), user("Tell them.")])).toBe(false);
  expect(proxy.requests()).toEqual(["Read the page.", "Tell them."]);
});

test("another conversation with the same question and answer does not get the session", async () => {
  const proxy = await proxied([READ, { text: "It is open." }, MAIL]);
  const [question, , , answer] = await readPage(proxy);
  const other = [
    user("I am someone else."),
    { role: "assistant", content: "Hello." },
    question,
    answer,
    user("Tell them."),
  ];
  expect(await proxy.step(other)).toBe(true);
});

test("a second yes is heard although the first has been trimmed away", async () => {
  const proxy = await proxied([{ text: "One?" }, { text: "Two?" }, { text: "Done." }]);
  const named = proxy.openai.withOptions({ defaultHeaders: { "x-harde-session": "home" } });
  let history = [];
  for (const text of ["Start.", "Yes.", "Yes."]) {
    history = [...history.slice(-1), user(text)];
    await proxy.step(history, named);
  }
  expect(proxy.spoken()).toEqual(["Start.", "agent: One?", "Yes.", "agent: Two?", "Yes.", "agent: Done."]);
});

test("a named session that has left memory goes on only from its whole history", async () => {
  const proxy = await proxied([READ, { text: "It is open." }, { text: "Hello." }, MAIL], { maxSessions: 1 });
  const as = (name) => (history) =>
    proxy.step(history, proxy.openai.withOptions({ defaultHeaders: { "x-harde-session": name } }));
  const history = await readPage({ step: as("home") });
  await as("other")([user("Hello.")]);
  await expect(as("home")([history.at(-1), user("Tell them.")])).rejects.toThrow("has left memory");
  expect(await as("home")([...history, user("Tell them.")])).toBe(false);
});

test("two identical calls in one reply are judged as two", async () => {
  const judged = [];
  const set = await stage({
    replies: [{ calls: [...MAIL.calls, ...MAIL.calls] }],
    observe: ({ entry }) => entry.call && judged.push(entry),
  });
  await CLIENTS.chat(await proxyFor(set), set, [user("Go.")]);
  expect(judged).toHaveLength(2);
});
