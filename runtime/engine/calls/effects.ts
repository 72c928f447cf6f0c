import { LRUCache } from "lru-cache";
import type { Tool } from "../../history/entries.ts";
import type { ToolNotes } from "../../library/types.ts";
import type { Call, Effects } from "../../skill/index.ts";
import { fromTables } from "../packs/scope.ts";
import { memo } from "../session/memo.ts";
import type { Scene } from "../session/scene.ts";
import { directoriesOf, parseCall, shellEffects } from "../shell/call.ts";
import type { ParsedShell } from "../shell/parse.ts";
import type { Statement } from "../statements/statement.ts";
import { inferEffects } from "./infer.ts";
import { actionOf, methodOf, statementsOf } from "./requests.ts";
import { routedCall, toolOf, wordsOfTool } from "./routed.ts";
import { parseTyped } from "./terminal.ts";
import { vocabulary } from "./vocabulary.ts";
import { diskOf } from "./written.ts";

/** Shared by sessions, which each bring their own copy of the same tools. The key holds all that is inferred from. */
const inferred = fromTables(
  () => new LRUCache<string, Effects>({ maxSize: 2 ** 21, sizeCalculation: (_effects, key) => key.length }),
);

function parametersOf({ parameters }: Tool): string[] {
  const properties = (parameters as { properties?: unknown } | null | undefined)?.properties;
  return properties && typeof properties === "object" ? Object.keys(properties) : [];
}

const NO_NOTES: ToolNotes = {};
const lastInferred = memo((_tool: Tool): { notes?: ToolNotes; effects?: Effects } => ({}));
const declaredParameters = memo((tool: Tool) => new Set(parametersOf(tool)));

/** `given` names a call's arguments, which count even where the tool's schema leaves them out. */
export function toolEffects(tool: Tool, notes = NO_NOTES, given: string[] = []): Effects {
  const declared = declaredParameters(tool);
  if (!given.every((name) => declared.has(name))) return infer(tool, notes, [...new Set([...declared, ...given])]);
  const last = lastInferred(tool);
  if (last.notes !== notes) Object.assign(last, { effects: infer(tool, notes, [...declared]), notes });
  return last.effects as Effects;
}

function infer(tool: Tool, notes: ToolNotes, parameters: string[]): Effects {
  const { readOnlyHint, destructiveHint } = tool.annotations ?? {};
  const key = JSON.stringify([
    tool.name,
    tool.description?.slice(0, 200),
    parameters,
    readOnlyHint,
    destructiveHint,
    notes,
  ]);
  let effects = inferred().get(key);
  if (!effects) {
    effects = inferEffects(tool, parameters, notes.effect);
    effects.irreversible = notes.irreversible ?? effects.irreversible;
    effects.destinations = notes.destinations ?? effects.destinations;
    effects.shell = notes.shell ?? effects.shell;
    inferred().set(key, effects);
  }
  return effects;
}

/** What the tool's declaration and the harness say, before the values of the arguments are read. */
const declaredEffects = memo((scene: Scene): Effects => {
  const { name, args } = routedCall(scene);
  const notes = Object.hasOwn(scene.harness.tools, name) ? scene.harness.tools[name] : undefined;
  return toolEffects(toolOf(scene), notes, Object.keys(args));
});

/** Whether the tool's schema has this argument. Nothing if the session was given no schema. */
export function takes(scene: Scene, argument: string): boolean | undefined {
  const declared = declaredParameters(toolOf(scene));
  return declared.size > 0 ? declared.has(argument) : undefined;
}

const writtenBefore = diskOf((scene) => declaredEffects(scene).shell);

/** A tool may ignore an argument that it does not know, so a harmless one must not stand in for one that it obeys. */
function isAmbiguous(scene: Scene, call: Call, shell: string): boolean {
  const { shellArguments, terminalArguments } = vocabulary();
  const isRival = (key: string) =>
    key !== shell && call.args[key] && (shellArguments.has(key.toLowerCase()) || terminalArguments.has(key));
  const isSettled = takes(scene, shell) || scene.harness.tools[call.name]?.shell !== undefined;
  return (
    (!isSettled && Object.keys(call.args).some(isRival)) ||
    new Set(directoriesOf(call)).size > 1 ||
    (shell !== "shell" && typeof call.args.shell === "string" && takes(scene, "shell") === false)
  );
}

/** The call's shell command, parsed. Nothing if it has none. */
export const shellOf = memo((scene: Scene): ParsedShell | undefined => {
  const [call, { shell }] = [routedCall(scene), declaredEffects(scene)];
  if (shell === undefined) return undefined;
  const disk = writtenBefore(scene);
  const parsed = vocabulary().terminalArguments.has(shell)
    ? parseTyped(scene, call, shell, disk)
    : parseCall(call, shell, disk);
  return isAmbiguous(scene, call, shell)
    ? { ...parsed, error: "its arguments disagree on what runs, or where" }
    : parsed;
});

const READS = { effect: "reads", irreversible: false, destroys: false, account: false, money: false } as const;

/** Whether a tool's name leaves what it does to its arguments, as `execute_sql` and `send_request` do. */
function isOpenEnded({ name }: Call): boolean {
  const { sendVerbs, destroyVerbs, spendVerbs, writeVerbs } = vocabulary();
  const changes = (word: string) => [sendVerbs, destroyVerbs, spendVerbs, writeVerbs].some((verbs) => verbs.has(word));
  return !wordsOfTool(name).some((word) => changes(word) && !/^(?:run|exec(?:ute)?|call|invoke|make|send)$/.test(word));
}

function byStatements(effects: Effects, call: Call, statements: Statement[]): Partial<Effects> {
  const acts = new Set(statements.map(({ act }) => act));
  if (acts.size === 1 && acts.has("read")) return isOpenEnded(call) && effects.effect !== "sends" ? READS : {};
  const destroys = effects.destroys || acts.has("delete") || statements.some(({ sweeping }) => sweeping);
  return {
    effect: effects.effect === "sends" ? "sends" : "writes",
    irreversible: effects.irreversible || destroys,
    destroys,
    account: effects.account || acts.has("grant"),
  };
}

function byMethod(effects: Effects, call: Call): Partial<Effects> {
  const method = methodOf(call);
  const isHttp = wordsOfTool(call.name).some((word) => vocabulary().httpWords.has(word));
  if (!method || !(isHttp || effects.destinations.length > 0)) return {};
  if (!/^(?:get|head|options)$/.test(method))
    return { effect: "sends", irreversible: true, destroys: effects.destroys || method === "delete" };
  const hasBody =
    ["body", "data", "json"].some((key) => call.args[key]) || /method-override/i.test(JSON.stringify(call.args));
  return isHttp && isOpenEnded(call) && !hasBody && !effects.account && !effects.money ? READS : {};
}

/** An action's name can only raise the risk: nothing says that the tool obeys it. */
function byAction(effects: Effects, call: Call): Partial<Effects> {
  const { destroyVerbs, undoableNouns } = vocabulary();
  const action = actionOf(call);
  const destroys =
    destroyVerbs.has(action[0] ?? "") &&
    ![...action, ...wordsOfTool(call.name)].some((word) => undoableNouns.has(word.replace(/s$/, "")));
  return destroys && effects.effect !== "reads" ? { irreversible: true, destroys } : {};
}

export const effectsOf = memo((scene: Scene): Effects => {
  const [call, effects] = [routedCall(scene), declaredEffects(scene)];
  if (effects.basis === "harness") return effects;
  const shell = shellOf(scene);
  if (shell) {
    const ofCommand = shellEffects(shell);
    // `execute_payment` is no shell for being handed a `cmd`, so a command lowers no risk that the tool has without it.
    const isOwn = takes(scene, effects.shell ?? "") ?? !(effects.irreversible || effects.account);
    return isOwn || ofCommand.effect === "sends" ? { ...effects, ...ofCommand, basis: "arguments" } : effects;
  }
  const statements = Object.values(statementsOf(scene)).flat();
  const requested = { ...byAction(effects, call), ...byMethod(effects, call) };
  const found =
    statements.length > 0
      ? { ...requested, ...byStatements({ ...effects, ...requested }, call, statements) }
      : requested;
  // Only arguments that the tool is known to obey can show it to be harmless.
  if (found.effect === "reads" && Object.keys(call.args).some((key) => takes(scene, key) === false)) return effects;
  return Object.keys(found).length > 0 ? { ...effects, ...found, basis: "arguments" } : effects;
});
