/** Passwords that no `password:` stands before, but that a command, a statement or a sentence shows to be one. */
import { eachMatch } from "../engine/index.ts";

const VALUE = `\\\\?["']?([^\\s"'\`\\\\$%<{-][^\\s"'\`\\\\]{3,127})`;
const OPTIONS = "[^\\n|;&]{0,200}? ";

const PLACES = [
  `--(?:[a-z]{1,12}-)?(?:pass(?:word|wd|phrase)?|token|secret|api-?key) (?=[^\\s\\d]{0,64}\\d|\\\\?["'])`,
  `(?:mysql[a-z]{0,8}|mariadb)\\b${OPTIONS}-p`,
  `(?:sshpass|docker login|podman login|mongosh)\\b${OPTIONS}-p ?`,
  `redis-cli\\b${OPTIONS}-a `,
  `curl\\b${OPTIONS}(?:-u ?|--user[ =])\\\\?["']?[^\\s:]{1,64}:`,
  `(?:IDENTIFIED BY|identified by|PASSWORD|with password) (?=\\\\?')`,
  `_(?:PASS|PW|PIN)=`,
  `[Pp]assword (?:for|of|on|to) [^\\n.,;:]{1,60}?(?: is:?| to|:) (?=[^\\s\\d]{0,64}\\d)`,
];
const PASSWORD = new RegExp(`(?:${PLACES.join("|")})${VALUE}`, "g");

export function passwordsIn(text: string): string[] {
  const found: string[] = [];
  eachMatch(PASSWORD, text, ({ 1: value = "" }) => found.push(value.replace(/[.,;)]{1,3}$/, "")));
  return found;
}
