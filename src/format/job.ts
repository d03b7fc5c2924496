import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { matchesGlobs } from '../effects/globs.ts';
import type { Place } from '../effects/place.ts';
import { takesFiles } from '../process/invocation.ts';
import { toolEnv } from '../process/programs.ts';
import { projectFolderFor } from '../process/project.ts';
import { type Ending, type RunResult, run } from '../process/run.ts';
import { readBytes } from '../support/files.ts';
import { formatterFor, programOf } from './detect.ts';
import type { Formatter, Target } from './formatter.ts';
import { scratchPathFor } from './replace.ts';

/** An entry of `format.commands`. */
export interface OwnCommand {
  glob: string | readonly string[];
  command: string;
  stdin?: boolean;
  dropsImports?: boolean;
}

export type Trouble = Ending & { stderr: string };

/** How one file gets formatted. */
export interface Job {
  name: string;
  dropsImports: boolean;
  /** The formatted text, which is empty where the formatter has nothing to do with the file. */
  format(text: Buffer, timeoutMs: number): Promise<Buffer | Trouble>;
}

const OUTPUT_MEGABYTES = 64;
const NOTHING = Buffer.alloc(0);

function printedBy(result: RunResult): Buffer | Trouble {
  if (result.status !== 'passed') return result;
  return result.isCut ? { status: 'crashed', how: `printed over ${OUTPUT_MEGABYTES} MB`, stderr: '' } : result.stdout;
}

function builtInJob(formatter: Formatter, target: Target, place: Place): Job {
  const folder = dirname(target.file);
  const format: Job['format'] = async (input, timeoutMs) => {
    const program = programOf(formatter, folder, place);
    if (!program) return { status: 'missing', how: 'is configured but not installed', stderr: '' };
    const cwd = formatter.cwd?.(target) ?? dirname(target.config);
    const options = { cwd, env: { ...toolEnv(folder, place), ...formatter.env }, timeoutMs };
    const isDeclined = ({ status, output }: RunResult): boolean =>
      status === 'failed' && formatter.declines?.test(output) === true;
    if (formatter.probe) {
      const probed = await run({ program, args: formatter.probe(target) }, options);
      if (probed.status === 'passed' || isDeclined(probed)) return NOTHING;
      if (probed.status !== 'failed') return probed;
    }
    const args = formatter.args(target);
    const result = await run({ program, args }, { ...options, input, megabytes: OUTPUT_MEGABYTES });
    return isDeclined(result) ? NOTHING : printedBy(result);
  };
  return { name: formatter.name, dropsImports: formatter.dropsImports?.(target) ?? false, format };
}

function ownJob({ command, stdin, dropsImports }: OwnCommand, file: string, place: Place): Job {
  const cwd = projectFolderFor(dirname(file), place);
  const env = toolEnv(dirname(file), place);
  const filter: Job['format'] = async (input, timeoutMs) =>
    printedBy(await run({ line: command, files: [file] }, { cwd, env, timeoutMs, input, megabytes: OUTPUT_MEGABYTES }));

  // The copy has the file's name and lies just below its folder, so the command finds the same settings.
  const onCopy: Job['format'] = async (text, timeoutMs) => {
    const copy = join(scratchPathFor(file), basename(file));
    const line = takesFiles(command) ? command : `${command} {file}`;
    try {
      mkdirSync(dirname(copy), { mode: 0o700 });
      writeFileSync(copy, text);
      const result = await run({ line, files: [copy] }, { cwd, env, timeoutMs });
      if (result.status === 'passed') return readBytes(copy) ?? NOTHING;
      return { ...result, stderr: result.output.replaceAll(basename(dirname(copy)), '.') };
    } finally {
      rmSync(dirname(copy), { recursive: true, force: true });
    }
  };
  return {
    name: `\`${command}\``,
    dropsImports: dropsImports ?? /imports|autoflake|pycln|--fix|--unsafe/.test(command),
    format: stdin ? filter : onCopy,
  };
}

/** The user's own command for a file comes before the project's formatter. */
export function jobFor(file: string, commands: readonly OwnCommand[], place: Place): Job | undefined {
  const own = commands.find(({ glob }) => matchesGlobs(file, [glob].flat(), place));
  if (own) return ownJob(own, file, place);
  const found = formatterFor(file, place);
  if (!found || found.formatter.ignores?.(found.target)) return undefined;
  return builtInJob(found.formatter, found.target, place);
}
