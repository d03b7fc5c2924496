import { resolve } from 'node:path';
import type { Command } from 'commander';
import type { ToolCall } from '../../core/call.ts';
import type { Effect } from '../../core/effect.ts';
import type { Setup } from '../../core/runtime/setup.ts';
import { statOf } from '../../lib/files.ts';
import { isFields, orUndefined } from '../../lib/values.ts';
import { callOf, type Decision, decisionOn, hooksWith } from '../decision.ts';
import { describeEffect } from '../effect-text.ts';
import { placeHere, setupHere } from '../here.ts';
import { knownNames } from '../names.ts';
import { bold, dim, EXIT, print, printJson, verdictSpan } from '../output/print.ts';
import { printTable } from '../output/table.ts';
import { ownCommand } from '../own-command.ts';
import { withApproved } from '../own-guards.ts';
import { explainName } from '../reference.ts';
import { mistakesIn, whatIsOff } from '../what-is-off.ts';

interface Options {
  powershell?: true;
  tool?: string;
  with?: string;
  json?: true;
}

interface Explanation extends Decision {
  tool: string;
  effects: { kind: string; about: string }[];
}

const EFFECTS_SHOWN = 30;

function callOfTool(tool: string, json: string, { place }: Setup): ToolCall {
  const input: unknown = orUndefined(() => JSON.parse(json));
  if (!isFields(input)) throw new Error(`With --tool, give the tool's input as a JSON object, such as '{}'.`);
  return callOf(tool, input, place);
}

/** A path is judged as read and as written, and a program's as run too. */
function callsFor(subject: string, { place }: Setup, options: Options): ToolCall[] {
  const asCommand = callOf(options.powershell ? 'PowerShell' : 'Bash', { command: subject }, place);
  const expanded = subject.replace(/^~(?=\/)/, () => place.home);
  const file_path = resolve(place.cwd, expanded);
  const stats = statOf(file_path);
  if (!stats?.isFile() && !(/[./]/.test(subject) && /^[^\s|&;<>()$`]+$/.test(subject))) return [asCommand];
  const asFile = [callOf('Read', { file_path }, place), callOf('Write', { file_path, content: '' }, place)];
  return stats?.isFile() && stats.mode & 0o111 ? [...asFile, asCommand] : asFile;
}

/** Leaves out the command line itself, and an unknown program's argument that names no file. */
function isWorthShowing(effect: Effect): boolean {
  return (
    effect.kind !== 'typed' &&
    !(effect.kind === 'read' && effect.to === 'unknown' && (effect.where || !statOf(effect.path)))
  );
}

function explanationOf(call: ToolCall, setup: Setup): Explanation {
  const decision = decisionOn(call, setup);
  // The analysis may be what failed, or ran out of time.
  const seen = decision.verdict === 'failure' ? [] : call.effectsWithRemoteFiles().filter(isWorthShowing);
  const effects = seen.map((effect) => ({
    kind: effect.kind,
    about: setup.secrets().mask(describeEffect(effect, setup.place)),
  }));
  return { tool: call.tool, ...decision, effects };
}

function printExplanation({ tool, verdict, rule = '', reasons, allowed = [], effects }: Explanation): void {
  print(bold(tool), '  ', verdictSpan(verdict), '  ', rule);
  const rows = effects.slice(0, EFFECTS_SHOWN).map(({ kind, about }) => [dim(kind), about]);
  if (effects.length > EFFECTS_SHOWN) rows.push(['', dim(`and ${effects.length - EFFECTS_SHOWN} more: see --json`)]);
  rows.push(...allowed.map((approval) => [dim('allowed'), approval]));
  printTable([...rows, ...reasons.map((reason) => [dim('reason'), reason])], { indent: '  ' });
}

async function explainSubject(subject: string, options: Options): Promise<void> {
  const extra = knownNames(options.with === undefined ? [] : [options.with], setupHere());
  const [available, leftOut] = await withApproved(await hooksWith(extra, placeHere()), setupHere());
  const setup = setupHere(available);
  const hook = setup.available.find(
    ({ name }) => subject === name || (subject.startsWith(`${name}/`) && !statOf(name)),
  );
  if (hook && !/\s/.test(subject)) return explainName(knownNames([subject], setup).join(), hook, setup, options);

  const asked = options.tool ? [callOfTool(options.tool, subject, setup)] : callsFor(subject, setup, options);
  const calls = asked.map((call) => explanationOf(call, setup));
  const off = [...mistakesIn(setup), ...whatIsOff(setup).map(({ summary }) => summary), ...leftOut];
  if (calls.some(({ verdict }) => verdict !== 'pass' && verdict !== 'warn')) process.exitCode = EXIT.found;
  if (options.json) return printJson({ calls, off });
  calls.forEach(printExplanation);
  for (const summary of off) print(dim(summary));
}

export function explain(program: Command): void {
  program
    .command('explain')
    .description('Show what Belay would decide about a command or a path, or what a rule is for')
    .argument('<subject>', "a command in quotes ('git push'), a path, a hook or a rule")
    .option('--powershell', 'read the command as PowerShell')
    .option('--tool <name>', "read the subject as this tool's input, in JSON")
    .option('--with <names>', 'run these hooks of your own too, even if they are not approved')
    .option('--json', 'print JSON')
    .addHelpText('after', '\nThe command is never run.')
    .showHelpAfterError(`Put a command in quotes: ${ownCommand("explain 'git push --force'")}`)
    .action(explainSubject);
}
