import { eachMatch, type Scanner, valueAt } from "./scan.ts";

const POSIX = /(?<![\w/:.~<*$)\]-])(?:~|\.{1,2}|\$HOME)?\/[\w.@+-][\w.@+/-]*/g;
const RELATIVE = /(?<![\w/:.~@$-])\.?[\w-]{1,64}(?:\/[\w.-]{1,64}){0,16}\/[\w-]{0,64}\.[a-z]\w{0,7}\b/g;
const WINDOWS = /\b[A-Za-z]:\\[\w.$\\-]+/g;

export const scanPaths: Scanner = (text, found) => {
  for (const pattern of text.includes("/") ? [POSIX, RELATIVE, WINDOWS] : [WINDOWS]) {
    eachMatch(pattern, text, ({ 0: path, index }) => {
      const endsSentence = /[^./]\.$/.test(path.slice(-2));
      found.push(valueAt("path", "path", endsSentence ? path.slice(0, -1) : path, index));
    });
  }
};
