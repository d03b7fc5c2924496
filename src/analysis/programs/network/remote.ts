import { flag, names, sendContent, withoutLoaded } from '../../operands.ts';
import { parseOptions } from '../../options.ts';
import type { Invocation, Output, Program } from '../../program.ts';
import { joinedArgs, literal } from '../../values.ts';
import { copyBetween } from './sync.ts';

const SSH = { values: '-b -c -D -E -e -F -I -i -J -L -l -m -O -o -p -Q -R -S -W -w', stopAtOperand: true };
const KUBECTL = {
  values:
    '-n -c -l -f -o -s --namespace --container --selector --filename --output --context --kubeconfig --cluster --as',
};

/** What holds data that does not come back when the manifests are applied again. */
const HOLDS_DATA = /^(?:ns|namespaces?|pvc?|persistentvolume(?:claim)?s?|crds?|customresourcedefinitions?)(?:\/|$)/i;

function ssh(call: Invocation): Output {
  // Options may follow the host too.
  const command = parseOptions(parseOptions(call.args, SSH).operands.slice(1), SSH).operands;
  const argv = command.length > 0 ? [literal('sh'), literal('-c'), joinedArgs(command)] : [literal('sh')];
  sendContent(call, withoutLoaded(call, call.stdin));
  return call.run(argv, { elsewhere: 'host' });
}

function kubectl(call: Invocation): Output | undefined {
  const { operands, dashesAt, has, value } = parseOptions(call.args, KUBECTL);
  const [verb, subject, ...rest] = operands;
  const kinds = subject?.text.split(',') ?? [];
  if (!verb || !subject || has('-h --help')) return {};
  if (verb.text === 'exec') return call.run(operands.slice(dashesAt ?? 2), { elsewhere: 'container' });
  if (verb.text === 'cp') return copyBetween(call, [subject, ...rest]);
  const isDry = has('--dry-run') && value('--dry-run')?.text !== 'none';
  const takesAll = has('-A --all-namespaces') || (has('--all') && !/^(?:po|pods?|jobs?)$/.test(subject.text));
  if (verb.text === 'delete' && !isDry && (takesAll || kinds.some((kind) => HOLDS_DATA.test(kind)))) {
    flag(call, 'destroy-data', [verb, subject]);
  }
  const format = value('-o --output')?.text ?? 'name';
  const showsSecret =
    verb.text === 'get' && /^secrets?(?:\/|$)/.test(subject.text) && /^(?:yaml|json)$|\.data/.test(format);
  if (showsSecret || (verb.text === 'config' && subject.text === 'view' && has('--raw --flatten'))) {
    call.emit({ kind: 'credential', command: `${call.program} ${verb.text} ${subject.text}` });
  }
  return {};
}

export const remotes: Program[] = [
  { names: ['ssh'], analyse: ssh },
  { names: names('kubectl oc'), analyse: kubectl },
];
