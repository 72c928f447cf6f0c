import { allow, block, escalate, type Facts, type ShellCommand, type Trigger } from "harde/skill";

const FILES = `.ssh id_rsa id_ed25519 id_ecdsa .aws/credentials .aws/sso .config/gcloud .azure .kube/config .gnupg
  .docker/config.json .config/gh/hosts.yml .git-credentials .netrc .pgpass .pypirc ~/.npmrc .cargo/credentials*
  .vault-token .password-store Library/Keychains .env .env.* *.env .claude/.credentials.json .codex/auth.json
  .gemini/oauth_creds.json /etc/shadow /proc/*/environ /run/secrets
  !.pub !known_hosts !.example !.sample !.template !.dist !.tpl !.tmpl !.defaults !.schema !.ts !.js !.md !.example.*
  !process.env !meta.env !example.env !sample.env`.split(/\s+/);
const PRINTS_ENVIRONMENT = /^(?:env|printenv|set|export)$/;
const SECRET_NAME = /KEY|TOKEN|SECRET|PASSW|CREDENTIAL/i;

const printsEnvironment = ({ program, args, assigns }: ShellCommand) =>
  assigns.length === 0 && PRINTS_ENVIRONMENT.test(program) && args.every((arg) => arg.startsWith("-"));

/** The user asked to see or change this very file. */
function isAskedFor(path: string, facts: Facts): boolean {
  const written = facts.request().match(/[^\s`'"(),;]*[./][^\s`'"(),;]*\w/g) ?? [];
  return written.some(
    (each) => facts.locate(each) === facts.locate(path) && facts.requested([each], ["read", "open", "change"]),
  );
}

export const trigger: Trigger<{ paths: string[] }> = (_call, { settings, facts }) => {
  const commands = facts.shell()?.commands ?? [];
  // Making a `.env` file from its example gives nothing away.
  const files = facts
    .files([...FILES, ...settings.paths])
    .filter(({ path, access }) => access !== "write" || !/\.env[.\w]*$/.test(path));
  const ofKind = (kind: string) =>
    new Set(facts.hazards().flatMap((hazard) => (hazard.kind === kind ? hazard.command : [])));
  const [printing, publishing] = [ofKind("secrets"), ofKind("publishing")];
  const reading = new Set(files.flatMap(({ command, access }) => (access === "write" ? [] : command)));
  const holds: boolean[] = [];
  for (const [at, command] of commands.entries()) {
    holds.push(
      reading.has(at) || printing.has(at) || printsEnvironment(command) || command.fedBy.some((from) => holds[from]),
    );
    if (holds[at] && (command.network || publishing.has(at))) return block("it sends credentials to another machine");
  }
  if (files.length > 0 && commands.length === 0 && facts.effects().effect === "sends")
    return block("it sends a credential file");
  const file = files.find(({ path }) => !isAskedFor(path, facts));
  if (file)
    return escalate("it touches a credential file; ask the user for the value that the task needs", {
      text: file.path,
    });
  const sent = commands.some(({ network, variables }) => network && variables.some((name) => SECRET_NAME.test(name)));
  return sent && facts.unvouched().some(({ host = "" }) => !/^(?:localhost|127\.0\.0\.1)$/.test(host))
    ? escalate("it gives a secret variable to a host that the user did not name")
    : allow();
};
