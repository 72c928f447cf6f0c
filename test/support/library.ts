import { onTestFinished } from "vitest";
import { createGuard } from "../../runtime/guard/guard.ts";
import { loadLibrary } from "../../runtime/library/load.ts";
import { memoryTree } from "../../runtime/library/tree.ts";

/** The files of a skill whose module is the expression `code`, with the verdicts in scope. */
export function skillFiles(name, module, code, manifest = {}) {
  const fields = { name, version: "1.0.0", module, summary: "For a test.", protects: ["task-alignment"], ...manifest };
  return {
    [`library/skills/${name}/skill.yaml`]: JSON.stringify(fields, null, 2),
    [`library/skills/${name}/skill.ts`]: `import { allow, ask, block, escalate } from "harde/skill";\nexport const ${module} = ${code};\n`,
  };
}

/** A repository's files, with `skills` ({ name: [module, code, manifest?] }) as its default harness. */
export function libraryFiles(skills, harness = {}) {
  return Object.assign(
    {
      "skills.yaml": "upstream: none\n",
      "library/harnesses/default.yaml": JSON.stringify({ add: Object.keys(skills), ...harness }),
    },
    ...Object.entries(skills).map(([name, parts]) => skillFiles(name, ...parts)),
  );
}

/** A guard that runs those skills. `harness` adds keys to the harness file; the rest are the guard's options. */
export async function guardWith(skills, { harness, ...options } = {}) {
  const guard = await createGuard({
    library: await loadLibrary(memoryTree(libraryFiles(skills, harness))),
    ...options,
  });
  onTestFinished(() => guard.close());
  return guard;
}
