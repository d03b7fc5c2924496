import { basename, dirname, join } from 'node:path';
import type { Arg } from '../../../core/effect.ts';
import { parseOptions } from '../../options.ts';
import { defineProgram, type Invocation, type Output, type Program } from '../../program.ts';
import { isDryRun, optionValue } from '../services/table.ts';
import { loadsOf } from '../tasks/runners.ts';
import { COMPOSE_FILES, mountsIn, serviceIn } from './mounts.ts';
import { copyBetween } from './sync.ts';

const GLOBAL = {
  values: '-H -c -f -p -l --host --context --config --file --project-name --project-directory --profile --env-file',
  stopAtOperand: true,
};
const RUN = {
  values: `-e -u -w -v -p -h -l -m --env --env-file --user --workdir --volume --mount --publish --name --network --net
    --entrypoint --platform --hostname --label --memory --cpus --restart --add-host --cap-add --gpus --index --pull
    --volumes-from --tmpfs --security-opt --device --shm-size --ulimit --userns --cap-drop --link --dns`,
  stopAtOperand: true,
};

/** `composeFiles` is set for Compose, whose file gives a service its mounts. */
function runInside(call: Invocation, verb: string, args: Arg[], composeFiles: Arg[] | undefined): Output {
  const parsed = parseOptions(args, RUN);
  const { operands, has, value, values } = parsed;
  const name = operands[0]?.text ?? '';
  const service = composeFiles && serviceIn(composeFiles, name, call);
  const mounts = [...mountsIn(parsed, call), ...(service?.mounts ?? [])];
  const container = { name, mounts, isNew: verb === 'run' && !service && !has('--volumes-from') };
  const argv = [...values('--entrypoint'), ...operands.slice(1)];
  const loads = loadsOf(call, values('--env-file'));
  return call.run(argv, { elsewhere: 'container', container, cwd: value('-w --workdir')?.text ?? service?.cwd, loads });
}

function volumesIn(call: Invocation, file: string): string[] {
  const section = /^volumes:.*((?:\r?\n(?:[ #].*)?)*)/m.exec(call.contentOf(file).text ?? '')?.[1] ?? '';
  return section.match(/(?<=^ +)[\w.-]+(?=:\s*(?:\{\}|#.*)?$)/gm) ?? [];
}

/** The name of the one Compose file that is given, unless it shares a volume with the usual file beside it. */
function separateFile(call: Invocation): string | undefined {
  const [file, ...others] = call.args.filter((_, index) => /^(?:-f|--file)$/.test(call.args[index - 1]?.text ?? ''));
  const path = file && others.length === 0 && call.pathOf(file);
  if (!path) return undefined;
  const usual = COMPOSE_FILES.flatMap((name) => volumesIn(call, join(dirname(path), name)));
  return volumesIn(call, path).some((volume) => usual.includes(volume)) ? undefined : basename(path);
}

function noteVolumes(call: Invocation, verb: string, args: Arg[], isCompose: boolean): void {
  const { operands, has } = parseOptions(args);
  const command = `${verb} ${operands[0]?.text}`;
  const note = (words: string, target?: string): void =>
    call.emit({ kind: 'hazard', hazard: 'destroy-data', detail: `${call.program} ${words}`, target });
  if (command === 'volume prune') note(command);
  if (/^volume (?:rm|remove)$/.test(command)) for (const { text } of operands.slice(1)) note(command, text);
  if (!has('-v --volumes')) return;
  if (command === 'system prune') note(`${command} --volumes`);
  if (isCompose && verb === 'down')
    note('down --volumes', optionValue(call.args, /^(?:p|project-name)$/) ?? separateFile(call));
}

function analyse(call: Invocation): Output | undefined {
  let words = parseOptions(call.args, GLOBAL).operands;
  const isCompose = call.program.endsWith('compose') || words[0]?.text === 'compose';
  if (/^(?:compose|container)$/.test(words[0]?.text ?? '')) words = parseOptions(words.slice(1), GLOBAL).operands;
  const [verb, ...rest] = words;
  const globals = call.args.slice(0, call.args.length - words.length);
  const composeFiles = isCompose ? parseOptions(globals, { values: GLOBAL.values }).values('-f --file') : undefined;
  if (verb?.text === 'exec' || verb?.text === 'run') return runInside(call, verb.text, rest, composeFiles);
  if (verb?.text === 'cp') return copyBetween(call, parseOptions(rest).operands);
  if (verb && !isDryRun(call)) noteVolumes(call, verb.text, rest, isCompose);
  return {};
}

export const docker: Program = defineProgram('docker podman nerdctl docker-compose podman-compose', analyse);
