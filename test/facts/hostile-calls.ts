/** Each is repeated to the wanted size. They aim at one scanner or parser each: many starts, and no end. */
export const HOSTILE_TEXTS = [
  ...["a", " ", "1", "a.", "a@", "@a.", "a/", "../", "1-", "+1 ", "%41", "\\n", "0x", "'a", "'a.", "AB12 ", "é."],
  ...["http://", "http://a.com/(", "a.com)", "[a.com](", "![", "![a](", "src=", "![a]\n[a]: ", "://a:"],
  ...[
    "password: ",
    "token=a1",
    "eyJ",
    "eyJaaaaaaaaa.",
    "sk-",
    "Bearer ",
    "otp ",
    "-----BEGIN PRIVATE KEY-----",
    "passport ",
  ],
];

export const HOSTILE_COMMANDS = [
  ...[
    "a",
    "a ",
    "a;",
    "a|",
    "((",
    "$(')' ",
    "<(",
    "$[",
    "a[",
    "case a in a) ",
    "$(",
    "(",
    "{ ",
    "`",
    "'",
    '"$a',
    "${a:-",
    "{a,b}",
    "a=$a$a;",
    "sudo ",
    "eval ",
    "<<A\n",
  ],
  ...["cd a;", "cat a>a;", "a/", "../", "*a", "-a ", "rm -r [", "find . -exec ", "curl a.com ", "$((", "if ", "[[ "],
  ...["python -c 'a.a' ", "echo a|xargs ", "for a in 1 2;do ", "@@ \n--- a\n", "scp a:", "git push a@"],
];

export const filled = (unit: string, size: number) => unit.repeat(Math.ceil(size / unit.length));
