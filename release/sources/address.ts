import { resolve } from "node:path";
import { fileURLToPath } from "node:url";

export interface Address {
  /** A URL, a path or, when publishing, a remote's name. */
  place: string;
  /** Set when the place is a git repository. */
  branch: string | undefined;
  web: boolean;
}

/** `PLACE` or `PLACE#BRANCH`. A URL that ends in .git means its branch `releases`. */
export function parseAddress(address: string): Address {
  const [, place = "", named] = /^(.*?)(?:#([^#\s]+))?$/s.exec(address.trim().replace(/^git\+(?=\w+:)/, "")) ?? [];
  return {
    place: place.startsWith("file:") ? fileURLToPath(place) : place,
    branch: named ?? (/\.git\/?$/.test(place) ? "releases" : undefined),
    web: /^https?:\/\//i.test(place),
  };
}

/** Whether a place is a URL, or an address of the form user@host:path. */
export const isRemote = (place: string): boolean => /^\w+:\/\/|^[^/]+@[^/]+:/.test(place);

/** The same address from any directory. */
export function absoluteAddress(address: string): string {
  const { place, branch } = parseAddress(address);
  return !place || isRemote(place) ? address : resolve(place) + (branch ? `#${branch}` : "");
}

/** A password may hold a slash that nobody escaped, and a query may be a signature. */
export const withoutCredentials = (text: string): string =>
  text.replace(/(?<=:\/\/)\S+/g, (rest) => rest.slice(rest.lastIndexOf("@") + 1).replace(/\?.*/, ""));
