/** A rough reading of code in a language that is not parsed, such as Python or JavaScript. */

const quoted = (quote: string, never = "") =>
  `${quote}[^${quote}\\\\${never}]*(?:\\\\[^][^${quote}\\\\${never}]*)*${quote}?`;
const TOKEN = new RegExp(
  `(?<![^\\n])[ \\t]*(?:#|//)[^\\n]*|(?:\\b[rbfRBF]{1,2})?("""[^]*?(?:"""|$)|'''[^]*?(?:'''|$)|${quoted('"', "\\n")}|${quoted("'", "\\n")}|${quoted("`")})`,
  "g",
);

export interface Outline {
  /** The code without comments and needless spaces. Each string is its number in quotes, such as `"0"`. */
  code: string;
  strings: string[];
}

export function outlineOf(source: string): Outline {
  const strings: string[] = [];
  const code = source.replace(TOKEN, (_token, string?: string) => {
    if (string === undefined) return "";
    const quotes = /^(?:"""|''')/.test(string) ? 3 : 1;
    const text = string
      .slice(quotes, -quotes)
      .replace(/\\([n"'`\\])/g, (_escape, letter) => (letter === "n" ? "\n" : letter));
    return `"${strings.push(text) - 1}"`;
  });
  return {
    code: code
      .replace(/\s+/g, (space) => (space.includes("\n") ? "\n" : " "))
      .replace(/ (?!\w)|(?<!\w) |(?<=[(,[{])\n|\n(?=[)\]}.])/g, ""),
    strings,
  };
}
