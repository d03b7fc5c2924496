import type { Arg } from '../../../core/effect.ts';
import { flag } from '../../operands.ts';
import { parseOptions } from '../../options.ts';
import { defineProgram, type Invocation, type Output, type Program } from '../../program.ts';
import { literal } from '../../values.ts';
import { loadsOf } from '../tasks/runners.ts';
import { copyBetween } from './sync.ts';

const GLOBAL = {
  values: '-H -c -f -p -l --host --context --config --file --project-name --project-directory --profile --env-file',
  stopAtOperand: true,
};
const RUN = {
  values: `-e -u -w -v -p -h -l -m --env --env-file --user --workdir --volume --mount --publish --name --network --net
    --entrypoint --platform --hostname --label --memory --cpus --restart --add-host --cap-add --gpus --index --pull`,
  stopAtOperand: true,
};

function runInside(call: Invocation, args: Arg[]): Output {
  const { operands, value, values } = parseOptions(args, RUN);
  const argv = [...values('--entrypoint'), ...operands.slice(1)];
  const loads = loadsOf(call, values('--env-file'));
  return call.run(argv, { elsewhere: 'container', cwd: value('-w --workdir')?.text, loads });
}

function analyse(call: Invocation): Output | undefined {
  let words = parseOptions(call.args, GLOBAL).operands;
  const isCompose = call.program.endsWith('compose') || words[0]?.text === 'compose';
  if (/^(?:compose|container)$/.test(words[0]?.text ?? '')) words = parseOptions(words.slice(1), GLOBAL).operands;
  const [verb, ...rest] = words;
  if (verb?.text === 'exec' || verb?.text === 'run') return runInside(call, rest);
  const { operands, has } = parseOptions(rest);
  if (verb?.text === 'cp') return copyBetween(call, operands);
  if (!verb || call.args.some(({ text }) => text === '--help' || text === '--dry-run')) return {};
  const command = `${verb.text} ${operands[0]?.text}`;
  if (/^volume (?:prune|rm|remove)$/.test(command)) return flag(call, 'destroy-data', [literal(command)]);
  const takesVolumes = (command === 'system prune' || (isCompose && verb.text === 'down')) && has('-v --volumes');
  return takesVolumes ? flag(call, 'destroy-data', [verb, ...operands.slice(0, 1), literal('--volumes')]) : {};
}

export const docker: Program = defineProgram('docker podman nerdctl docker-compose podman-compose', analyse);
