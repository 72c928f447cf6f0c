import { memoryTree } from "../../runtime/library/tree.ts";
import { verifyLibrary } from "../../verify/skills/verify.ts";

export const CONFIG = { "skills.yaml": "upstream: none\n" };

export const CODE = `import { allow, block, type Trigger } from "harde/skill";
export const trigger: Trigger = (call) => (call.name === "wipe" ? block("no wiping") : allow());
`;

export const CASES = `cases:
  - name: blocks
    steps:
      - { call: wipe, expect: block }
  - name: allows
    steps:
      - call: swipe
`;

/** A skill that passes, unless a part is replaced. */
export function skill(name, { code = CODE, cases = CASES, module = "trigger", version = "1.0.0", manifest = "" } = {}) {
  const folder = `library/skills/${name}`;
  return {
    [`${folder}/skill.yaml`]: `name: ${name}\nversion: ${version}\nmodule: ${module}\nsummary: A test.\nprotects: [action-alignment]\n${manifest}`,
    [`${folder}/skill.ts`]: code,
    [`${folder}/cases.yaml`]: typeof cases === "string" ? cases : JSON.stringify({ cases }, null, 1),
    [`${folder}/README.md`]: `# ${name}\n`,
  };
}

export const treeOf = (...parts) => memoryTree(Object.assign({}, CONFIG, ...parts));

/** Verifies many skills in one run, and gives the problems of each by its name. */
export async function problemsOf(skills, options = {}) {
  const tree = treeOf(...Object.entries(skills).map(([name, parts]) => skill(name, parts)));
  const { problems } = await verifyLibrary(tree, options);
  return Object.fromEntries(
    Object.keys(skills).map((name) => [name, problems.filter(({ file }) => file?.includes(`/${name}/`))]),
  );
}

export const codes = (problems) => problems.map(({ code }) => code);
