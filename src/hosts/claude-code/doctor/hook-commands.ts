import { accessSync, constants } from 'node:fs';
import { basename, isAbsolute, resolve } from 'node:path';
import { type Finding, problem, warning } from '../../../core/finding.ts';
import { RUNTIME_FILE } from '../../../core/settings/own-hooks.ts';
import { readText, statOf } from '../../../lib/files.ts';
import { MEGABYTE } from '../../../lib/limits.ts';
import type { Place } from '../../../lib/paths/place.ts';
import { shownPath } from '../../../lib/paths/shown.ts';
import { findProgram } from '../../../lib/process/programs.ts';
import type { Fields } from '../../../lib/values.ts';
import { bashSyntaxIn, commandsIn, isOptional } from './hook-shell.ts';

const INTERPRETER = /^(sh|bash|zsh|node|bun|deno|tsx|python[\d.]*|ruby|perl|uv|source|\.)$/;
const SCRIPT_NAME = /^[^-].*\.(sh|bash|zsh|[cm]?[jt]s|py|rb|pl)$/;
const NOT_SHELL = /\.([cm]?[jt]s|py|rb|pl)$/;
const INVENTED_VARIABLE =
  /\bCLAUDE_(TOOL_(INPUT|NAME|ARG|OUTPUT|RESULT|RESPONSE)\w*|FILE_PATHS?|USER_PROMPT)\b|(?<=\$\{?)(TOOL_(INPUT|NAME|ARG|OUTPUT|RESULT|RESPONSE)\w*|USER_PROMPT)\b/g;
const READS_INPUT = /^[^|\n]*(\bstdin\b|\$\(\s*(cat|jq [^<|\n]*)\s*(\)|2>|\|\|))/m;
const EXIT_ON_ERROR = /\b(except|catch)\b.*\n(.*\n)?.*\bexit\(1\)/g;
/** The events at which a hook that exits with an error usually means to stop something. */
const BLOCKING_EVENTS = ['PreToolUse', 'UserPromptSubmit', 'Stop', 'SubagentStop', 'PreSkillShellCommand'];
const MEANS_TO_BLOCK = /block|den(y|ied)|forbid|refus|not allowed|dangerous/i;
const UNQUOTED_PROJECT = /^(\w+ +)?\$\{?CLAUDE_PROJECT_DIR\b/;
const CAN_BLOCK = /\bexit[ (]+2\b|exitCode = 2|permissionDecision|\bdecision\b/;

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
  /** The program that starts it, and its path as it was written. */
  program: string;
  word: string;
  text: string;
}

function scriptAmong(args: string[]): string | undefined {
  const [first = ''] = args.filter((arg) => arg !== 'run' && !/^--[\w-]+$/.test(arg));
  return SCRIPT_NAME.test(first) ? first : undefined;
}

function scriptsOf(commands: string[][], place: Place): Script[] {
  // After a `cd`, a relative path leads elsewhere.
  const moves = commands.some(([program]) => program === 'cd');
  return commands.flatMap(([program = '', ...args]) => {
    const isDirect = !INTERPRETER.test(basename(program));
    const word = isDirect ? program.includes('/') && program : scriptAmong(args);
    const file = word && (!moves || /^[/~$]/.test(word)) && pathOf(word, place);
    if (!word || !file) return [];
    // Belay's runtime file is given an event and a hook's name. It is the hook's own file that may be missing.
    if (basename(file) === RUNTIME_FILE && statOf(file))
      return { file: resolve(file, `../${args[2]}.mjs`), isDirect, program, word, text: '' };
    return { file, isDirect, program, word, text: (statOf(file)?.size ?? 0) < MEGABYTE ? (readText(file) ?? '') : '' };
  });
}

/** A hook runs in the agent's current folder. Python and uv exit with 2 for a missing script, and 2 blocks. */
function relativeFindings({ program, word }: Script, event: string): Finding[] {
  if (/^[~$]/.test(word) || isAbsolute(word) || event === 'SessionStart' || event === 'Setup') return [];
  const fix = 'Start the path with "$CLAUDE_PROJECT_DIR"/.';
  const lost = "a script's path is relative, so after a cd";
  const blocks = BLOCKING_EVENTS.includes(event) && /^(python|uv)/.test(basename(program));
  return [
    blocks
      ? problem(`${lost} the hook fails and blocks every time.`, fix)
      : warning(`${lost} the hook does not run.`, fix),
  ];
}

function syntaxFindings(shell: string, where: string, fix: string): Finding[] {
  const syntax = bashSyntaxIn(shell);
  return syntax ? [warning(`${where} is run by sh, which has no ${syntax} on Debian and Ubuntu.`, fix)] : [];
}

function scriptFindings(script: Script, event: string, place: Place): Finding[] {
  const { file, isDirect, program, text } = script;
  const shown = shownPath(file, place);
  if (!statOf(file)?.isFile()) return [problem(`${shown} does not exist.`, 'Correct the path, or remove the hook.')];
  if (isDirect && !isExecutable(file)) return [problem(`${shown} is not executable.`, `Run "chmod +x ${shown}".`)];
  if (isDirect && /^#!.*\r\n/.test(text))
    return [problem(`${shown} has Windows line endings, so it cannot start.`, 'Save it with LF line endings.')];
  const isForSh = isDirect ? /^#!.*[/ ]sh\s/.test(text) : basename(program) === 'sh';
  return [...relativeFindings(script, event), ...(isForSh ? syntaxFindings(text, shown, 'Run it with bash.') : [])];
}

function codeFindings(code: string, handler: Fields, event: string): Finding[] {
  const findings: Finding[] = [];
  const isSet = (name: string): boolean => RegExp(`\\b${name} ?=|\\b(read|for)\\b.* ${name}\\b`).test(code);
  const variable = code.match(INVENTED_VARIABLE)?.find((name) => !isSet(name));
  // In a script that reads the real input, such a variable is only a fallback.
  if (variable && (String(handler.command).includes(variable) || !READS_INPUT.test(code))) {
    const fix = 'Read the event as JSON from standard input: tool_name, tool_input.command, tool_input.file_path.';
    findings.push(problem(`it reads $${variable}, which Claude Code never sets.`, fix));
  }
  const mayBlock = handler.onFailure === 'block' || CAN_BLOCK.test(code);
  if (BLOCKING_EVENTS.includes(event) && !mayBlock && /\bexit[ (]+1\b/.test(code.replace(EXIT_ON_ERROR, ''))) {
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
  const code = [line, ...scripts.map(({ text }) => text)].join('\n').replace(/^\s*(#|\/\/).*/gm, '');
  const isTestedFor = ({ file }: Script): boolean => !statOf(file) && /(\[|\btest) +(! +)?-[efx] /.test(line);
  const findings = scripts.flatMap((script) => (isTestedFor(script) ? [] : scriptFindings(script, event, place)));
  if (!handler.args && !handler.shell)
    findings.push(...syntaxFindings(line, 'the command', 'Move it into a script that starts with #!/bin/bash.'));
  if (!handler.args && UNQUOTED_PROJECT.test(line) && /\s/.test(place.project)) {
    const fix = 'Put $CLAUDE_PROJECT_DIR in double quotes.';
    findings.push(problem("the space in the project's path splits it in two.", fix));
  }
  for (const program of new Set([...commands, ...inShell].map(([name = '']) => name)))
    if (
      /^(jq|node|python3?|bun|deno|uv)$/.test(program) &&
      !isOptional(program, code) &&
      !findProgram([program], place.project, place)
    )
      findings.push(problem(`it needs ${program}, which is not on the PATH.`, `Install ${program}.`));
  return [...findings, ...codeFindings(code, handler, event)];
}
