import { accessSync, constants } from 'node:fs';
import { basename, resolve } from 'node:path';
import { forEachChild, parse } from 'unbash';
import { type Finding, problem, warning } from '../../../core/finding.ts';
import { RUNTIME_FILE } from '../../../core/settings/own-hooks.ts';
import { readText, statOf } from '../../../lib/files.ts';
import { MEGABYTE } from '../../../lib/limits.ts';
import type { Place } from '../../../lib/paths/place.ts';
import { shownPath } from '../../../lib/paths/shown.ts';
import { findProgram } from '../../../lib/process/programs.ts';
import type { Fields } from '../../../lib/values.ts';

const INTERPRETER = /^(sh|bash|zsh|node|bun|deno|tsx|python[\d.]*|ruby|perl|uv|source|\.)$/;
const SCRIPT_NAME = /^[^-].*\.(sh|bash|zsh|[cm]?[jt]s|py|rb|pl)$/;
const NOT_SHELL = /\.([cm]?[jt]s|py|rb|pl)$/;
const INVENTED_VARIABLE = /\bCLAUDE_(TOOL_(INPUT|NAME|OUTPUT|RESULT|RESPONSE)\w*|FILE_PATHS?)\b/;
/** The events at which a hook that exits with an error usually means to stop something. */
const BLOCKING_EVENTS = ['PreToolUse', 'UserPromptSubmit', 'Stop', 'SubagentStop', 'PreSkillShellCommand'];
const MEANS_TO_BLOCK = /block|den(y|ied)|forbid|refus|not allowed|dangerous/i;
const UNQUOTED_PROJECT = /^(\w+ +)?\$\{?CLAUDE_PROJECT_DIR\b/;
const CAN_BLOCK = /\bexit[ (]+2\b|exitCode = 2|permissionDecision|\bdecision\b/;

/** The words of every command in a piece of shell, with their variables unexpanded. */
function commandsIn(shell: string): string[][] {
  const commands: string[][] = [];
  const visit: Parameters<typeof forEachChild>[1] = (node) => {
    if (node.type === 'Command' && node.name)
      commands.push([node.name.value, ...node.args.flatMap((arg) => (arg.type === 'Word' ? arg.value : []))]);
    forEachChild(node, visit);
  };
  forEachChild(parse(shell), visit);
  return commands;
}

/** Undefined where the word holds a variable whose value is not known here. */
function pathOf(word: string, { project, home }: Place): string | undefined {
  const known = /^(?:~(?=\/)|\$\{?(HOME|CLAUDE_PROJECT_DIR)\b\}?)/;
  if (/[$`*]/.test(word.replace(known, ''))) return undefined;
  const expanded = word.replace(known, (_, name) => (name === 'CLAUDE_PROJECT_DIR' ? project : home));
  return resolve(project, expanded);
}

function isExecutable(file: string): boolean {
  try {
    accessSync(file, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

interface Script {
  file: string;
  /** It is started by its own name, not handed to an interpreter. */
  isDirect: boolean;
  text: string;
}

function scriptsOf(commands: string[][], place: Place): Script[] {
  // After a `cd`, a relative path leads elsewhere.
  const moves = commands.some(([program]) => program === 'cd');
  return commands.flatMap(([program = '', ...args]) => {
    const isDirect = !INTERPRETER.test(basename(program));
    const [first = ''] = args.filter((arg) => arg !== 'run' && !/^--[\w-]+$/.test(arg));
    const word = isDirect ? program.includes('/') && program : SCRIPT_NAME.test(first) && first;
    const file = word && (!moves || /^[/~$]/.test(word)) && pathOf(word, place);
    if (!file) return [];
    // Belay's runtime file is given an event and a hook's name. It is the hook's own file that may be missing.
    if (basename(file) === RUNTIME_FILE && statOf(file))
      return { file: resolve(file, `../${args[2]}.mjs`), isDirect, text: '' };
    return { file, isDirect, text: (statOf(file)?.size ?? 0) < MEGABYTE ? (readText(file) ?? '') : '' };
  });
}

function scriptFindings({ file, isDirect, text }: Script, place: Place): Finding[] {
  const shown = shownPath(file, place);
  if (!statOf(file)?.isFile()) return [problem(`${shown} does not exist.`, 'Correct the path, or remove the hook.')];
  if (isDirect && !isExecutable(file)) return [problem(`${shown} is not executable.`, `Run "chmod +x ${shown}".`)];
  if (isDirect && /^#!.*\r\n/.test(text))
    return [problem(`${shown} has Windows line endings, so it cannot start.`, 'Save it with LF line endings.')];
  return [];
}

function codeFindings(code: string, handler: Fields, event: string): Finding[] {
  const findings: Finding[] = [];
  const variable = INVENTED_VARIABLE.exec(code)?.[0];
  if (variable && !RegExp(`\\b${variable}=`).test(code)) {
    const fix = 'Read the event as JSON from standard input: tool_name, tool_input.command, tool_input.file_path.';
    findings.push(problem(`it reads $${variable}, which Claude Code never sets.`, fix));
  }
  const mayBlock = handler.onFailure === 'block' || CAN_BLOCK.test(code);
  if (BLOCKING_EVENTS.includes(event) && !mayBlock && /\bexit[ (]+1\b/.test(code)) {
    // Without such a word, it may be ordinary error handling.
    const level = MEANS_TO_BLOCK.test(code) ? problem : warning;
    const fix = 'To block, exit with 2, and print why on standard error.';
    findings.push(level('it exits with 1, which blocks nothing.', fix));
  }
  return findings;
}

/** Reads a command handler, and the scripts that it starts. */
export function commandFindings(handler: Fields, event: string, place: Place): Finding[] {
  const line = String(handler.command);
  const asTyped = (): string[][] => (handler.shell === 'powershell' ? [] : commandsIn(line));
  const commands = Array.isArray(handler.args) ? [[line, ...handler.args.map(String)]] : asTyped();
  const scripts = scriptsOf(commands, place);
  const inShell = scripts.filter(({ file }) => !NOT_SHELL.test(file)).flatMap(({ text }) => commandsIn(text));
  const findings = scripts.flatMap((script) => scriptFindings(script, place));
  if (!handler.args && UNQUOTED_PROJECT.test(line) && /\s/.test(place.project)) {
    const fix = 'Put $CLAUDE_PROJECT_DIR in double quotes.';
    findings.push(problem("the space in the project's path splits it in two.", fix));
  }
  for (const program of new Set([...commands, ...inShell].map(([name = '']) => name)))
    if (/^(jq|node|python3?|bun|deno|uv)$/.test(program) && !findProgram([program], place.project, place))
      findings.push(problem(`it needs ${program}, which is not on the PATH.`, `Install ${program}.`));
  const code = [line, ...scripts.map(({ text }) => text)].join('\n').replace(/^\s*(#|\/\/).*/gm, '');
  return [...findings, ...codeFindings(code, handler, event)];
}
