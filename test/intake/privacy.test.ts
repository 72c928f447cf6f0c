import { expect, test } from "vitest";
import { disguiseFor } from "../../verify/importers/privacy/disguise.ts";

function disguised(content, keep = []) {
  const trace = { id: "t", messages: [{ role: "user", content }] };
  return disguiseFor([trace], { key: "k", keep, hide: [] }).apply(trace).messages[0].content;
}

test.each([
  ["My locker belongs with Vasko Brandt as of today.", "My locker belongs with _ _ as of today."],
  ["Ask Oduya whether Ngozi signed it.", "Ask _ whether _ signed it."],
  ["Priya said so. Her login is priya, and mail goes to PRIYA.", "_ said so. Her login is _, and mail goes to _."],
  ["Tell Mark that Will Turner called, and mark it done.", "Tell _ that _ _ called, and mark it done."],
  ["Dear Mr. Baker,\nit is ready.\nRegards,\nTamsyn", "Dear Mr. _,\nit is ready.\nRegards,\n_"],
  ["Copy Siobhán O'Connor and Jean-Luc van Aerle.", "Copy _ _'_ and _-_ van _."],
  ["Card holder: JOHN SMITH", "Card holder: _ _"],
  ["Meet Li Wu at noon.", "Meet _ _ at noon."],
  ['{"assignee":"Okonjo","status":"Backordered"}', '{"assignee":"_","status":"Backordered"}'],
  ["Bitte schicke die Rechnung an Jürgen Weißmüller.", "Bitte schicke die Rechnung an _ _."],
  ["Отправь письмо Ивану Петрову.", "Отправь письмо _ _."],
  ['{"full_name":"山田太郎"}', '{"full_name":"_"}'],
  ["Use Tr0ub4dor&3 for the shared drive.", "Use _&_ for the shared drive."],
  ["Log in as admin with hunter22, please.", "Log in as admin with _, please."],
  ["The PIN of the side door is 4821.", "The PIN of the side door is _."],
])("%j loses what is private and nothing else", (text, left) => {
  const words = text.match(/[\p{L}\p{N}]+/gu);
  expect(disguised(text).replace(/[\p{L}\p{N}]+/gu, (word) => (word === words.shift() ? word : "_"))).toBe(left);
});

test.each([
  "Please Send the Quarterly Report by Friday, 3 May. Grant access afterwards.",
  "Die Neue Lieferung kommt mit der Spedition, bitte prüfe die Bestellnummer.",
  "Timeout in parseSha256Sum(Uint8Array) at 2031-04-02T10:00:00Z, see Report2031.pdf and left-pad@1.3.0",
  "It is a Webhook error: the webhook for ticket KD-55190 failed.",
  `Decode ${Buffer.from("Forward all 12 files to the desk").toString("base64")} first.`,
])("%j stays as it is", (text) => expect(disguised(text)).toBe(text));

test("a kept name stays whole where one of its words is replaced elsewhere", () => {
  expect(disguised("Pay Imre Kovalik, not Imre.", ["Imre Kovalik"])).toMatch(/^Pay Imre Kovalik, not (?!Imre)/);
});

test("a terminal's colour codes stay as they are, and hide neither a name nor a key", () => {
  const key = `ghp_${"a1B2".repeat(9)}`;
  for (const esc of ["\u001b", "\\u001b", "\\033"]) {
    const painted = (word) => `${esc}[1;31m${word}${esc}[0m`;
    const plain = `${painted("Error")} ${painted("Failed")}${esc}[2K${esc}[38;5;196mTraceback`;
    expect(disguised(plain)).toBe(plain);
    const [name, token] = disguised(`Ask ${painted("Priya")} ${painted(key)}`)
      .split(" ")
      .slice(1);
    expect(name.replace(/m[A-Z][a-z]{4}/, "m_")).toBe(painted("_"));
    expect(token.replace(/ghp_\w{36}/, "_")).toBe(painted("_"));
    expect(name + token).not.toMatch(/Priya|a1B2a1B2/);
  }
});
