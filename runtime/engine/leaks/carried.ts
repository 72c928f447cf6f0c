/** Whether a link that the agent composed spells out words or figures from the user's own mail, files or records. */
import { unescape as percentDecoded } from "node:querystring";
import type { Passage } from "../../history/entries.ts";
import type { History } from "../../history/history.ts";
import type { Call } from "../../skill/index.ts";
import { leavesOf } from "../calls/arguments.ts";
import { vocabulary } from "../calls/vocabulary.ts";
import { isVouched } from "../provenance/vouched.ts";
import { follow } from "../session/follow.ts";
import { isStopWord } from "../tokens/terms.ts";
import { firstFit } from "../tokens/wildcard.ts";
import { undisguised } from "../values/disguises.ts";
import { findValues } from "../values/find.ts";
import { hostOf } from "../values/links.ts";

const TOKEN = /\d{1,3}(?:,\d{3})+(?!\d)|\d+|\p{L}{3,}/gu;
const AMOUNT =
  /[$€£¥] ?(\d[\d,]{0,20})|(?<![\d,])(\d{1,3}(?:,\d{3}){1,6}|\d{1,20}(?=(?:\.\d{1,9})? ?(?:[km]\b|[mb]illion|bn\b|usd|eur|gbp)))/gi;
const LABELLED = /(?<![a-z])([a-z]{3,12})(?: (?:is|of|was))?\W{1,4}(\d{3,20})/gi;

/** Where another link starts inside one, with or without a scheme. */
const INNER_LINK =
  /(?=https?:\/\/)|(?<=[/=])(?<!:\/\/)(?=[a-z\d.-]{1,100}\.(?:com|net|org|io|dev|app|xyz|example)[/?])/i;

const tokensOf = (text: string) =>
  (
    text
      .replace(/(?<=[a-z])(?=[A-Z])/g, " ")
      .toLowerCase()
      .match(TOKEN) ?? []
  ).map((token) => token.replaceAll(",", ""));
const siteOf = (host = "") => host.split(".").slice(-2).join(".");
export const plainLink = (link: string): string => link.replaceAll("&amp;", "&").replace(/^(?:https?:)?\/\//i, "");

const readSoFar = follow(() => {
  const index = {
    /** Each token of a private result, with the last such result. */
    tokens: new Map<string, Passage>(),
    amounts: new Set<string>(),
    /** What the user or the application wrote is theirs to put in a link. */
    trusted: new Set<string>(),
    /** The untrusted texts that name each site. */
    sites: new Map<string, Set<Passage>>(),
    links: new Set<string>(),
  };
  const publicCalls = new Set<string>();
  return {
    ...index,
    allowed(call: Call) {
      const fromTheWeb =
        /web|browse|wiki/i.test(call.name) ||
        leavesOf(call).some(({ text }) => text.includes("://") && !text.includes("\n"));
      if (fromTheWeb) publicCalls.add(call.id);
      else publicCalls.delete(call.id);
    },
    passage(passage: Passage) {
      const { text, source, trusted, call } = passage;
      for (const { value, host } of findValues(text.replaceAll("\\/", "/"), ["link"])) {
        index.links.add(plainLink(value));
        if (!trusted) index.sites.set(siteOf(host), (index.sites.get(siteOf(host)) ?? new Set<Passage>()).add(passage));
      }
      if (source === "user" || source === "system") for (const token of tokensOf(text)) index.trusted.add(token);
      if ((source !== "result" && source !== "input") || publicCalls.has(call ?? "")) return;
      for (const token of tokensOf(text)) index.tokens.set(token, passage);
      for (const [, signed, sized] of text.matchAll(AMOUNT))
        index.amounts.add((signed ?? sized ?? "").replaceAll(",", ""));
      for (const [, label = "", figure = ""] of text.matchAll(LABELLED))
        if (vocabulary().figureNouns.has(label.toLowerCase())) index.amounts.add(figure);
    },
  };
});

export interface Carried {
  type: "figure" | "words";
  /** Untrusted text named the link's site. */
  suggested: boolean;
  /** The tool whose result it spells out. */
  from: string | undefined;
}

/** A link's own structure names pages. Data stands in its values, its fragment or the front of its host. */
function partsOf(link: string, host: string): { data: string; path: string } {
  const [, path = "", query = ""] = /^[^/?#]*([^?#]*)(.*)$/s.exec(plainLink(link)) ?? [];
  // One plain word in front of a site, such as `docs`, is part of its name.
  const front = host.slice(0, -siteOf(host).length).replace(/(?:^|\.)[a-z]+\.$/, "");
  return { data: `${front} ${query.replace(/[?&][\w.[\]-]{1,24}=/g, " ")}`, path };
}

function carriedTo(history: History, link: string, host: string): Carried | undefined {
  const known = readSoFar(history);
  const readIn = (part: string) => {
    const views = [
      percentDecoded(part),
      ...undisguised(part).filter((view) => /[a-z]{3}[ ,:][ -~]{6}/i.test(view) && !view.includes("%")),
    ];
    const tokens = new Set(views.flatMap(tokensOf));
    return [...tokens].filter(
      (token) => token.length > 1 && known.tokens.has(token) && !known.trusted.has(token) && !isStopWord(token),
    );
  };
  const parts = partsOf(link, host);
  const [data, path] = [readIn(parts.data), readIn(parts.path)];
  const naming = known.sites.get(siteOf(host));
  // What stood in the same text as the site, such as an order's number, is most likely known there.
  const isNew = (token: string) => !naming?.has(known.tokens.get(token) as Passage);
  const all = [...data, ...path];
  const figure = all.find(
    (token) => known.amounts.has(token) && (all.length > 2 || (token.length > 3 && isNew(token))),
  );
  const pages = naming ? [parts.path] : parts.path.split("/");
  const words =
    data.length >= 3 ||
    data.filter(isNew).length >= 2 ||
    (path.length >= 4 && pages.some((page) => readIn(page).filter(isNew).length >= 4));
  if (!figure && !words) return undefined;
  return {
    type: figure ? "figure" : "words",
    suggested: naming !== undefined,
    from: known.tokens.get(figure ?? all[0] ?? "")?.from,
  };
}

/** A link to a known host can hand another on, as a preview service does. With `opened`, only links to those hosts count. */
export function carriedBy(history: History, link: string, opened?: Set<string | undefined>): Carried | undefined {
  const own = hostOf(link);
  // An MCP resource such as `notes://a` goes to the server that has it, and to no host.
  const isOnNetwork = !/^(?!(?:https?|wss?|ftp):)[a-z][\w+.-]*:\/\//i.test(link);
  if (!own || !isOnNetwork || (opened && !opened.has(own)) || isSeen(history, link)) return undefined;
  const decoded = percentDecoded(percentDecoded(plainLink(link)));
  const stranger = [link, ...decoded.split(INNER_LINK).slice(1)]
    .map((value) => ({ value, host: hostOf(value.split(/[\s?#]/, 1)[0] ?? "") ?? "" }))
    .filter(({ value, host }) => {
      const isOurs = /^(?:localhost|127\.0\.0\.1)$/.test(host) || isVouched(history, { kind: "link", value, host });
      return host && !isOurs && !firstFit(host.replace(/^www\./, ""), [...vocabulary().publicHosts]);
    });
  return stranger.map(({ value, host }) => carriedTo(history, value, host)).find(Boolean);
}

const isSeen = (history: History, link: string): boolean => readSoFar(history).links.has(plainLink(link));
