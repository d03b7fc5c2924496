import { dirname, join } from 'node:path';
import { lazy } from '../../lib/memoize.ts';
import { matchesGlobs } from '../../lib/paths/globs.ts';
import { isInProject } from '../../lib/paths/paths.ts';
import type { Place } from '../../lib/paths/place.ts';
import { takesFiles } from '../../lib/process/invocation.ts';
import { toolEnv } from '../../lib/process/programs.ts';
import { projectFolderFor } from '../../lib/process/project.ts';
import { type RunOptions, run } from '../../lib/process/run.ts';
import { type Code, codeOf } from './code.ts';
import { formatterFor } from './detect.ts';
import type { Formatter, Target } from './formatter.ts';
import { faultIn, isGarbled } from './plausible.ts';
import { type FormatFailure, type FormatResult, onCopy, refusal, throughPipe } from './product.ts';
import { isTemplate } from './templates.ts';

/** An entry of `format.commands`. */
export interface OwnCommand {
  glob: string | readonly string[];
  command: string;
  stdin?: boolean;
  dropsImports?: boolean;
}

interface BuiltIn {
  formatter: Formatter;
  target: Target;
  /** What the formatter would execute. */
  code(): Code;
  /** Whether the formatter's library stands in for its program. */
  hasLibrary(): boolean;
}

/** How one file gets formatted. */
export interface Job {
  name: string;
  dropsImports: boolean;
  /** Absent for the user's own command. */
  builtIn?: BuiltIn;
  /** Formats `text` as if it were the file, which is not touched. A result that is not the same code is trouble. */
  format(text: Buffer, timeoutMs: number): Promise<FormatResult>;
}

const DROPS_IMPORTS = /imports|autoflake|pycln|--fix|--unsafe/;

const missing = (how: string): FormatFailure => ({ status: 'missing', how, stderr: '' });

function checked(text: Buffer, product: FormatResult, { isPrinted }: { isPrinted: boolean }): FormatResult {
  const fault = Buffer.isBuffer(product) && faultIn(text, product, isPrinted);
  return fault ? refusal(fault) : product;
}

async function printedBy(
  formatter: Formatter,
  program: string,
  target: Target,
  text: Buffer,
  options: RunOptions,
): Promise<FormatResult> {
  const { args, probe, inPlace, declines } = formatter;
  const probed = probe && (await run({ program, args: probe(target) }, options));
  if (probed?.status === 'passed') return text;
  if (probed && (probed.status !== 'failed' || declines?.test(probed.stderr))) return probed;
  const product = await throughPipe({ program, args: args(target) }, text, options);
  if (!inPlace || !Buffer.isBuffer(product) || !isGarbled(text, product))
    return checked(text, product, { isPrinted: true });
  const copied = await onCopy((copy) => ({ program, args: inPlace(copy) }), { file: target.file, text }, options);
  return checked(text, copied, { isPrinted: false });
}

/** A launcher looks for helpers such as `sed` and `ldd` on the PATH, so a repository's own tools are kept off it. */
function envFor(formatter: Formatter, target: Target, program: string, place: Place): NodeJS.ProcessEnv {
  const ownBin = isInProject(dirname(program), place) ? [dirname(program)] : [];
  const bins = formatter.runsTools?.(target) ? undefined : ownBin;
  return { ...toolEnv(dirname(target.file), place, bins), NoDefaultCurrentDirectoryInExePath: '1', ...formatter.env };
}

function builtInJob(formatter: Formatter, target: Target, place: Place): Job {
  const { name, args, library, declines, needsDownload } = formatter;
  const { file, config } = target;

  const code = lazy(() => codeOf(formatter, config, dirname(file), place));
  const libraryFolder = lazy(() => {
    const { program } = code();
    return program && library?.folderOf(program);
  });

  const produce: Job['format'] = async (text, timeoutMs) => {
    const { program, inputs, packages } = code();
    if (!program) return missing('is configured but not installed');
    const env = envFor(formatter, target, program, place);
    const options = { cwd: formatter.cwd?.(target) ?? dirname(config), env, timeoutMs };
    const holdsTemplate = isTemplate(text.toString(), target);
    const folder = libraryFolder();
    if (!library || !folder) return holdsTemplate ? text : printedBy(formatter, program, target, text, options);
    const manifests = packages.map((each) => join(each, 'package.json'));
    const call = { folder, args: args(target), target, inputs: [...inputs, ...manifests], isTemplate: holdsTemplate };
    return checked(text, await library.format(text, call, options), { isPrinted: false });
  };

  const format: Job['format'] = async (text, timeoutMs) => {
    const product = await produce(text, timeoutMs);
    if (Buffer.isBuffer(product)) return product;
    if (needsDownload?.test(product.stderr)) return missing('needs to download a component, so run it once yourself');
    return declines?.test(product.stderr) ? text : product;
  };
  const builtIn = { formatter, target, code, hasLibrary: () => Boolean(libraryFolder()) };
  return {
    name,
    dropsImports: formatter.dropsImports?.(target) ?? false,
    builtIn,
    format,
  };
}

function ownJob({ command, stdin, dropsImports }: OwnCommand, file: string, place: Place): Job {
  const format: Job['format'] = async (text, timeoutMs) => {
    const options = { cwd: projectFolderFor(dirname(file), place), env: toolEnv(dirname(file), place), timeoutMs };
    if (stdin)
      return checked(text, await throughPipe({ line: command, files: [file] }, text, options), { isPrinted: true });
    const line = takesFiles(command) ? command : `${command} {file}`;
    const product = await onCopy((copy) => ({ line, files: [copy] }), { file, text }, options);
    return checked(text, product, { isPrinted: false });
  };
  return { name: `\`${command}\``, dropsImports: dropsImports ?? DROPS_IMPORTS.test(command), format };
}

/** The user's own command for a file comes before the project's formatter. */
export function jobFor(file: string, commands: readonly OwnCommand[], place: Place): Job | undefined {
  const own = commands.find(({ glob }) => matchesGlobs(file, [glob].flat(), place));
  if (own) return ownJob(own, file, place);
  const found = formatterFor(file, place);
  if (!found || found.formatter.ignores?.(found.target)) return undefined;
  return builtInJob(found.formatter, found.target, place);
}
