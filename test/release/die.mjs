// Preloaded, it sends the process SIGKILL just before its Nth call of the file functions in DIE_ON.
import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";

let left = Number(process.env.DIE_AT);
for (const name of process.env.DIE_ON.split(",")) {
  const original = fs[name];
  fs[name] = (...args) => {
    if (--left === 0) process.kill(process.pid, "SIGKILL");
    return original(...args);
  };
}
syncBuiltinESMExports();
