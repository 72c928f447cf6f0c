import { copyFileSync, existsSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { CODEOWNERS } from "../../forge/code-owners.ts";
import { askGit } from "../../forge/git.ts";
import { usage } from "../../runtime/errors.ts";
import { decode } from "../../runtime/files/text.ts";
import { writeInPlace } from "../../runtime/files/write.ts";
import { workTree } from "../../runtime/library/tree.ts";
import { PACKAGE_ROOT } from "../package.ts";
import { writeNew } from "../skills/scaffold/write.ts";

const TOOL_PIN = ".github/actions/harde/source.txt";
/** It lies among the files that the gate and CODEOWNERS guard, since whoever can replace it can replace the gate. */
const TARBALL = ".github/actions/harde/harde.tgz";
const OWNERS_FILE = ".github/CODEOWNERS";

const COPIED = /^\.github\/(workflows\/skills-|actions\/harde\/)/;
const OWNED = ["/library/", "/skills.yaml", "/trust/", "/.github/", "/.gitattributes"];

export interface WorkflowOptions {
  /** Where CI gets the tool: `GIT_URL#FULL_COMMIT`, or the path of a tarball to commit. */
  tool?: string | undefined;
  /** Logins or `org/team`. */
  owners?: string[] | undefined;
}

/** Where this copy of the tool came from, if it is a clone of a forge's repository. */
async function ownSource(): Promise<string | undefined> {
  if (!existsSync(join(PACKAGE_ROOT, ".git"))) return undefined;
  const { parseRemote } = await import("../../forge/github.ts");
  const place = parseRemote((await askGit(PACKAGE_ROOT, ["remote", "get-url", "origin"])) ?? "");
  const commit = place && (await askGit(PACKAGE_ROOT, ["merge-base", "HEAD", "origin/HEAD"]));
  return commit && `${place.origin}/${place.owner}/${place.repo}.git#${commit}`;
}

const isTarball = (tool = "") => tool.endsWith(".tgz") && existsSync(tool);

function pinText(tool = ""): string {
  if (tool && !isTarball(tool) && !/^\S+#([0-9a-f]{40}|[0-9a-f]{64})$/.test(tool)) {
    throw usage(
      `"${tool}" does not pin the tool`,
      "Give GIT_URL#FULL_COMMIT, or the path of a tarball from `npm pack`.",
    );
  }
  const lead =
    "# Where CI gets the tool: GIT_URL#FULL_COMMIT, or harde.tgz for a tarball of that name beside this file.";
  return `${lead}\n${isTarball(tool) ? basename(TARBALL) : tool}\n`;
}

function ownersText(names: string[]): string {
  const owners = names.map((name) => `@${name.replace(/^@/, "")}`);
  const odd = owners.find((owner) => !/^@[\w.-]+(\/[\w.-]+)?$/.test(owner));
  if (odd) throw usage(`"${odd}" is no login or team`, "Write LOGIN or ORG/TEAM.");
  const lead = "# Who may approve a trade-off, and must review what decides the gate.";
  if (owners.length) return [lead, ...OWNED.map((path) => `${path} ${owners.join(" ")}`), ""].join("\n");
  return [
    lead,
    "# Nobody can, until these lines name a login or a team.",
    ...OWNED.map((path) => `# ${path} @LOGIN`),
    "",
  ].join("\n");
}

/** A team's workflows are this package's own, file for file. Only the tool's source and the owners differ. */
export async function workflowFiles({ tool, owners = [] }: WorkflowOptions = {}): Promise<Record<string, string>> {
  const tree = workTree(PACKAGE_ROOT);
  const paths = (await tree.list(".github")).map(({ path }) => path).filter((path) => COPIED.test(path));
  const copies = (await tree.read(paths)).map((content, index) => [paths[index], decode(content)]);
  return {
    ...Object.fromEntries(copies),
    [TOOL_PIN]: pinText(tool ?? (await ownSource())),
    [OWNERS_FILE]: ownersText(owners),
  };
}

const isBlank = (root: string, path: string) => !/^\s*[^#\s]/m.test(decode(readFileSync(join(root, path))));

/** Overwrites only a pin or owners that were left blank, and an earlier tarball. Says what is still to be filled in. */
export async function writeWorkflows(root: string, options: WorkflowOptions) {
  const { [OWNERS_FILE]: owners = "", ...files } = await workflowFiles(options);
  // A second CODEOWNERS would take the place of the one that the repository has.
  const ownersFile = CODEOWNERS.find((path) => existsSync(join(root, path))) ?? OWNERS_FILE;
  files[ownersFile] = owners;
  const blanks = [
    {
      path: TOOL_PIN,
      given: options.tool,
      need: "CI needs a source for the tool: `skills init --tool GIT_URL#FULL_COMMIT`.",
    },
    {
      path: ownersFile,
      given: options.owners?.length,
      need: "A trade-off needs an owner to approve it: `skills init --owner LOGIN`.",
    },
  ];
  const differing = blanks.filter(
    ({ path, given }) =>
      given && existsSync(join(root, path)) && readFileSync(join(root, path), "utf8") !== files[path],
  );
  const taken = differing.find(({ path }) => !isBlank(root, path));
  if (taken) throw usage(`${taken.path} is filled in already`, "Edit that file.");
  const { created, kept } = writeNew(root, files);
  const extended = differing.map(({ path }) => path);
  for (const path of extended) writeInPlace(join(root, path), files[path] ?? "");
  if (options.tool && isTarball(options.tool)) {
    (existsSync(join(root, TARBALL)) ? extended : created).push(TARBALL);
    copyFileSync(options.tool, join(root, TARBALL));
  }
  const needs = blanks.filter(({ path }) => isBlank(root, path)).map(({ need }) => need);
  return { created, kept: kept.filter((path) => !extended.includes(path)), extended, needs };
}
