// Loaded into a measured program, whose last line of output is then its peak memory in bytes.
process.on("exit", () => require("node:fs").writeSync(1, `\n${process.resourceUsage().maxRSS * 1024}`));
