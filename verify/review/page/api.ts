import type { Answers } from "../server.ts";

const TOKEN = "harde-token";

export class SignedOut extends Error {}

/** It is kept for this tab alone. A cookie would also go to every other port of this host. */
export const signIn = (token: string): void => sessionStorage.setItem(TOKEN, token);
const hasToken = (): boolean => sessionStorage.getItem(TOKEN) !== null;

async function request(path: string, body?: object) {
  const headers = { authorization: `Bearer ${sessionStorage.getItem(TOKEN) ?? ""}` };
  // A header cannot hold every character that a person may paste.
  if (!hasToken() || /[^ -~]/.test(headers.authorization)) throw new SignedOut();
  const sent = fetch(`api/${path}`, { method: body ? "POST" : "GET", headers, body: body && JSON.stringify(body) });
  const response = await sent.catch(() =>
    Promise.reject(new Error("skills review does not answer. Is it still running?")),
  );
  if (response.status === 401) throw new SignedOut("That token was not accepted.");
  const answer = await response.json();
  if (!response.ok) throw new Error(answer.error.message);
  return answer;
}

export const get = <Name extends keyof Answers>(name: Name, query = new URLSearchParams()): Promise<Answers[Name]> =>
  request(`${name}?${query}`);

export const post = (name: "mark" | "approval", body: object): Promise<unknown> => request(name, body);
