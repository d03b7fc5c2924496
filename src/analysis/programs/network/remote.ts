import { filesUnder } from '../../../lib/folders.ts';
import { isFolder } from '../../../lib/paths/paths.ts';
import { LIMITS } from '../../limits.ts';
import { flag, readFile, sendContent, withoutLoaded } from '../../operands.ts';
import { type Parsed, parseOptions } from '../../options.ts';
import { defineProgram, type Invocation, type Output, type Program } from '../../program.ts';
import { joinedArgs, literal, TERMINAL } from '../../values.ts';
import { subcommandFinder } from '../services/table.ts';
import { copyBetween } from './sync.ts';

const SSH = { values: '-b -c -D -E -e -F -I -i -J -L -l -m -O -o -p -Q -R -S -W -w', stopAtOperand: true };
const KUBECTL = {
  values:
    '-n -c -l -f -k -o -s --kustomize --namespace --container --selector --filename --output --context --kubeconfig --cluster --as',
};

/** Resources whose data cannot be restored by applying the manifests again. */
const HOLDS_DATA =
  /^(?:ns|namespaces?|pvc?|persistentvolume(?:claim)?s?|secrets?|crds?|customresourcedefinitions?)(?:\/|$)/i;

function ssh(call: Invocation): Output {
  // Options may follow the host too.
  const command = parseOptions(parseOptions(call.args, SSH).operands.slice(1), SSH).operands;
  const argv = command.length > 0 ? [literal('sh'), literal('-c'), joinedArgs(command)] : [literal('sh')];
  sendContent(call, withoutLoaded(call, call.stdin));
  // With these, nobody types into the session: it only forwards ports, tests a login or prints settings.
  const isSilent = call.stdin === TERMINAL && call.args.some(({ text }) => /^-[a-zA-Z]*[NTGVOQWfn]$|^-[fN]/.test(text));
  return call.run(argv, { elsewhere: 'host', stdin: isSilent ? {} : undefined });
}

const runsOnServer = subcommandFinder({
  'fly flyctl vagrant eb railway cf render platform upsun minikube': 'ssh',
  'gcloud doctl gh': 'compute ssh, codespace ssh, cs ssh',
  aws: 'ssm send-command, ecs execute-command',
  az: 'vm run-command invoke, containerapp exec, container exec, ssh vm',
  kamal: 'app exec, server exec',
  ansible: '-a, --args',
});

/** Follows the command line that a service's client hands to a server: after `--`, or as one argument. */
export function runOnServer(call: Invocation): Output | undefined {
  if (!runsOnServer(call)) return undefined;
  const dashes = call.args.findIndex(({ text }) => text === '--');
  const given = dashes < 0 ? call.args : [...call.args.slice(0, dashes), joinedArgs(call.args.slice(dashes + 1))];
  const lines = given.map(({ text }) => text.replace(/^--[\w-]+=/, '').replace(/^commands=\[?"?|"\]$/g, ''));
  const commands = lines.filter((line) => /^[a-z][\w./-]* /.test(line));
  if (commands.length === 0) return undefined;
  return call.run(
    ['sh', '-c', commands.join('\n')].map((text) => literal(text)),
    { elsewhere: 'host' },
  );
}

/** The kinds of resource in the manifests that are given as files, folders or standard input. */
function kindsInManifests(call: Invocation, { values, has }: Parsed): string[] {
  const isDeep = has('-R --recursive -k --kustomize');
  const files = values('-f --filename -k --kustomize').flatMap((source) => {
    const path = call.pathOf(source);
    if (!path || !isFolder(path)) return source;
    const found = filesUnder(path, (entry) => entry.isDirectory() && !isDeep, LIMITS.entries);
    return found.filter((file) => /\.(?:ya?ml|json)$/.test(file)).map((file) => literal(file));
  });
  const texts = files.map((file) => readFile(call, file)).map(({ text, draft }) => text ?? draft ?? '');
  // A `kind` that is indented further only refers to another resource.
  return texts.flatMap((text) =>
    [...text.matchAll(/^(?:- | {1,4}(?="))?"?kind"?: *["']?(\w+)/gm)].map(([, kind = '']) => kind),
  );
}

function deletesData(resource: string, { has, value }: Parsed): boolean {
  if (has('--dry-run') && value('--dry-run')?.text !== 'none') return false;
  const deletesAll = has('-A --all-namespaces') || (has('--all') && !/^(?:po|pods?|jobs?)$/.test(resource));
  return deletesAll || resource.split(',').some((kind) => HOLDS_DATA.test(kind));
}

function printsSecret(command: string, { has, value }: Parsed): boolean {
  if (command === 'config view') return has('--raw --flatten');
  return /^get secrets?(?:\/|$)/.test(command) && /^(?:yaml|json)$|\.data/.test(value('-o --output')?.text ?? '');
}

function kubectl(call: Invocation): Output | undefined {
  const parsed = parseOptions(call.args, KUBECTL);
  const [verb, subject, ...rest] = parsed.operands;
  if (!verb || parsed.has('-h --help')) return {};
  const kind = verb.text === 'delete' && kindsInManifests(call, parsed).find((each) => deletesData(each, parsed));
  if (kind) flag(call, 'destroy-data', [verb, literal(kind)]);
  if (!subject) return {};
  if (verb.text === 'exec') return call.run(parsed.operands.slice(parsed.dashesAt ?? 2), { elsewhere: 'container' });
  if (verb.text === 'cp') return copyBetween(call, [subject, ...rest]);
  if (verb.text === 'delete' && deletesData(subject.text, parsed)) flag(call, 'destroy-data', [verb, subject]);
  const command = `${verb.text} ${subject.text}`;
  if (printsSecret(command, parsed)) call.emit({ kind: 'credential', command: `${call.program} ${command}` });
  return {};
}

export const remotes: Program[] = [defineProgram('ssh mosh', ssh), defineProgram('kubectl oc', kubectl)];
