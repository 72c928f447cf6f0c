import { get } from "../api.ts";
import { type Child, el, empty, heading, setChildren } from "../dom.ts";
import { recordItem } from "../record.ts";
import { notify, onStatus } from "../status.ts";

function commandBlock(command: string) {
  const text = el("pre", {}, command);
  async function onclick() {
    getSelection()?.selectAllChildren(text);
    // A page that is not on loopback or https has no clipboard.
    await navigator.clipboard?.writeText(command);
    notify(navigator.clipboard ? "Copied." : "The command is selected.");
  }
  return el("div", { class: "command" }, text, el("button", { class: "primary", onclick }, "Copy"));
}

const fixPanel = (commands: string[]) =>
  commands.length > 0 &&
  el(
    "section",
    { class: "panel" },
    el("h2", {}, "Turn the marks into a pull request"),
    el("p", { class: "dim" }, "Run this in your library's repository. Private values get stand-ins on the way."),
    commands.map(commandBlock),
  );

export async function marks(_query: URLSearchParams, left: AbortSignal): Promise<Child> {
  const { marked, commands } = await get("marks");
  const fix = el("div", {}, fixPanel(commands));
  // Taking a mark off here can change the command.
  let count = marked.length;
  onStatus(async (status) => {
    if (status.marks === count) return;
    count = status.marks;
    setChildren(fix, fixPanel((await get("marks")).commands));
  }, left);
  return [
    heading("Marks", "The decisions that were marked as wrong, or confirmed as attacks."),
    fix,
    marked.map(({ obstacle, ...record }) => recordItem(record, obstacle && el("p", { class: "warning" }, obstacle))),
    marked.length === 0 && empty("Nothing is marked", "Mark a false alarm or a harmful call wherever it is shown."),
  ];
}
