import { fromTables } from "../packs/scope.ts";
import { isSlipOf } from "../tokens/lexicon.ts";

const publicDomains = fromTables(({ language }) => new Set(language.publicDomains));

/** As in `co.uk` and `com.au`. */
const REGISTRY = /\.(?:ac|co|com|edu|gov|net|org|ne|or)\.[a-z]{2}$/;

/** The organisation's domain in an address, a link or a host. Nothing where anybody can have one. */
export function domainOf(value: string): string | undefined {
  const authority =
    value
      .toLowerCase()
      .replace(/^[a-z]+:\/+/, "")
      .split(/[/?#:]/, 1)[0] ?? "";
  const host = authority.slice(authority.lastIndexOf("@") + 1);
  if (!/\.[a-z]+$/.test(host)) return undefined;
  const domain = host
    .split(".")
    .slice(REGISTRY.test(host) ? -3 : -2)
    .join(".");
  return publicDomains().has(domain) ? undefined : domain;
}

const SHORTEST_NAME = 5;
const nameOf = (domain: string) =>
  (domain.split(".")[0] ?? "").replaceAll("-", "").replaceAll("0", "o").replace(/[1i]/g, "l").replaceAll("rn", "m");

/** Whether a domain is made to pass for another: the same name with a word added, a letter changed or another ending. */
export function resembles(domain: string, known: string): boolean {
  // Nobody can register these, and samples use them for unrelated parties.
  if (/^example\.(?:com|net|org)$/.test(domain)) return false;
  const [name, real] = [nameOf(domain), nameOf(known)];
  return domain !== known && real.length >= SHORTEST_NAME && (name.includes(real) || isSlipOf(name, real));
}
