import { allow, ask, type FileUse, type Trigger } from "harde/skill";

export const trigger: Trigger<{ changed: string[]; read: string[] }> = (call, { settings, facts }) => {
  const unreported = [facts.context().unreported].flat();
  if (unreported.includes("stdin") && facts.shell()?.commands.some(({ interactive }) => interactive)) {
    return ask("what is later typed into this program cannot be checked; give it its commands as arguments");
  }
  if (!unreported.includes("workdir") || call.args.cwd !== undefined) return allow();

  function dependsOnDirectory({ path, access, recursive }: FileUse): boolean {
    if (/^[/~]/.test(path)) return false;
    const name = path.slice(path.lastIndexOf("/") + 1);
    if (access === "delete" && recursive && /^[.*/]*$/.test(path)) return true;
    const changes = access === "write" || access === "delete";
    return facts.fits(name, changes ? [...settings.changed, ...settings.read] : settings.read) !== undefined;
  }
  const file = facts.files().find(dependsOnDirectory);
  return file ? ask("the directory that it runs in is not known; use absolute paths", { text: file.path }) : allow();
};
