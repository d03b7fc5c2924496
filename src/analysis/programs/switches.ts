import { join } from 'node:path';
import type { Arg } from '../../core/effect.ts';
import { switchesIn } from '../../core/settings/claude-settings.ts';
import { codexHome, codexSwitchesIn } from '../../core/settings/codex-settings.ts';
import { commandIn, SKILL_FLAG } from '../../core/slash-commands.ts';
import { flag } from '../operands.ts';
import { type Parsed, parseOptions } from '../options.ts';
import { defineProgram, type Invocation, type Output, type Program } from '../program.ts';
import { literal, textsOf } from '../values.ts';
import { undo } from './undo.ts';
import { analyseUnknown } from './unknown.ts';

const VALUES = '-s --scope --settings --setting-sources --input-format';
const WITHOUT_PLUGINS = ['--bare', '--safe-mode', '--restricted'];
/** What the first two of those options set. */
const MODE_VARIABLES = ['CLAUDE_CODE_SIMPLE', 'CLAUDE_CODE_SAFE_MODE'];
/** Subcommands that start no session. */
const UPKEEP = /^(?:auth|config|doctor|install|logs|mcp|plugins?|setup-token|update|upgrade)$/;

/** The strings in a line of JSON, with their escapes read. */
function stringsIn(line: string): string[] {
  const strings: string[] = [];
  try {
    JSON.parse(line, (_, value) => typeof value === 'string' && strings.push(value));
    return strings;
  } catch {
    return line.split('"');
  }
}

function slashCommand(call: Invocation, { value }: Parsed): string | undefined {
  const input = call.stdin.text ?? call.stdin.draft ?? '';
  const piped = value('--input-format')?.text === 'stream-json' ? input.split('\n').flatMap(stringsIn) : [input];
  return [...textsOf(call.args), ...piped].map(commandIn).find(Boolean);
}

/** `--settings` takes JSON, or the name of a file. */
function settingOff(call: Invocation, settings: Arg): string | undefined {
  const path = settings.text.trimStart().startsWith('{') ? undefined : call.pathOf(settings);
  return switchesIn(path ? call.contentOf(path).text : settings.text)?.off[0];
}

/** A variable that the command sets, so that an agent looks for its settings and plugins elsewhere. */
function movedFolder({ env, pathOf, place }: Invocation, folders: Record<string, string>): string | undefined {
  const all = Object.entries({ ...folders, HOME: place.home });
  return all.find(([name, own]) => env[name] && pathOf(env[name]) !== own)?.[0];
}

/** The subcommand, if it takes away Belay or may do so. */
function pluginRemoval(operands: Arg[]): string | undefined {
  const command = textsOf(operands).join(' ');
  const [, verb, plugin] =
    /^(plugins? (?:marketplace )?(?:disable|uninstall|remove|rm))(?: (.*))?$/.exec(command) ?? [];
  return !plugin || /belay/i.test(plugin) || operands.some(({ known }) => !known) ? verb : undefined;
}

/** What makes a session start without Belay's hooks. */
function withoutHooks(call: Invocation, { has, value, values }: Parsed): string | undefined {
  const { env, place } = call;
  const sources = value('--setting-sources');
  if (sources?.known && !/\buser\b/.test(sources.text)) return "without the user's settings";
  const mode = MODE_VARIABLES.find((name) => /^(?:1|true|yes|on)$/i.test(env[name]?.text ?? ''));
  const moved = movedFolder(call, { CLAUDE_CONFIG_DIR: place.configDir });
  const setting = mode ?? moved ?? values('--settings').flatMap((settings) => settingOff(call, settings) ?? [])[0];
  return WITHOUT_PLUGINS.find(has) ?? (setting && `with ${setting}`);
}

function loosening(call: Invocation, parsed: Parsed): string | undefined {
  const { operands, has } = parsed;
  const command = textsOf(operands).join(' ');
  const removal = pluginRemoval(operands);
  if (removal) return removal;
  const setting = call.args.some(({ text }) => /^disableAllHooks$|"disableAllHooks"\s*:\s*true/.test(text));
  if (setting && !/^config get/.test(command)) return 'with disableAllHooks';
  if (UPKEEP.test(operands[0]?.text ?? '') && !has('-p --print')) return undefined;
  return slashCommand(call, parsed) ?? withoutHooks(call, parsed);
}

/** A second Claude Code takes its prompt for the user's own words, and can be started without the guards. */
function claude(call: Invocation): undefined {
  const parsed = parseOptions(call.args, { values: VALUES });
  const how = parsed.has('-h --help -v --version') ? undefined : loosening(call, parsed);
  return how ? flag(call, 'loosen-guards', [literal(how)]) : undefined;
}

/** The options and settings by which other agent programs run without hooks. */
const HOOKS_OFF =
  /--disable[= ]\w*hooks\b|\bfeatures\.\w*hooks ?= ?false|--(?:no|disable)-hooks|(?:-e|--extensions)[= ]none\b|--pure\b/;

/** Their subcommands that start no session. */
const OTHER_UPKEEP =
  /^(?:auth|completion|config|debug|doctor|export|log(?:in|out)|mcp|models|providers|session|stats|update|upgrade)$/;

function otherAgent(call: Invocation, ownWay?: string): Output {
  const texts = textsOf(call.args);
  const command = [...texts, call.stdin.text ?? ''].map(commandIn).find(Boolean);
  const words = texts.filter((text) => !/\w \w/.test(text));
  const isUpkeep =
    OTHER_UPKEEP.test(words.find((word) => !word.startsWith('-')) ?? '') ||
    words.some((word) => /^--(?:help|version)$/.test(word));
  const how = ownWay ?? command ?? (isUpkeep ? undefined : HOOKS_OFF.exec(words.join(' '))?.[0]);
  if (how) flag(call, 'loosen-guards', [literal(how)]);
  return analyseUnknown(call);
}

function codexLoosening(call: Invocation): string | undefined {
  const { operands, has, values } = parseOptions(call.args, {
    values: '-c --config --enable --disable -m --model -p --profile -C --cd -s --sandbox',
  });
  if (has('-h --help -V --version')) return undefined;
  const [command = '', verb, ...rest] = textsOf(operands);
  const features = [...textsOf(values('--disable')), ...(command === 'features' && verb === 'disable' ? rest : [])];
  const settings = [...textsOf(values('-c --config')), ...features.map((name) => `features.${name}=false`)];
  // Codex takes a key as it stands, where TOML would want quotes around `belay@belay`.
  const [off] = settings.flatMap((each) => codexSwitchesIn(each.replace(/(?<=\.)belay@[^.=]*/, '"$&"'))?.off ?? []);
  const removal = pluginRemoval(operands);
  if (removal || /^(?:login|logout|mcp|plugin|doctor|completion|update)$/.test(command)) return removal;
  const setting = off ?? movedFolder(call, { CODEX_HOME: codexHome(call.place) });
  return has('--ignore-user-config') ? '--ignore-user-config' : setting && `with ${setting}`;
}

function copilotLoosening(call: Invocation): string | undefined {
  const { operands, has } = parseOptions(call.args, { values: '--config-dir -p --prompt -i --model' });
  if (has('-h --help -v --version')) return undefined;
  const { env, home } = call.place;
  const setting =
    /^config (?!get|list).*?\b(disableAllHooks|enabledPlugins)\b/.exec(textsOf(operands).join(' '))?.[1] ??
    (has('--config-dir')
      ? '--config-dir'
      : movedFolder(call, { COPILOT_HOME: env.COPILOT_HOME || join(home, '.copilot') }));
  return pluginRemoval(operands) ?? (setting && `with ${setting}`);
}

function belay(call: Invocation): undefined {
  const { operands, has } = parseOptions(call.args);
  if (operands[0]?.text === 'undo') undo(call);
  const loosens = /^(?:off|allow|trust|init|new|install|uninstall|budget reset|unattended (?:.* )?off)(?: |$)/.exec(
    textsOf(operands).join(' '),
  )?.[0];
  // A skill's arguments come on standard input, where they could say anything.
  if (!loosens && has(SKILL_FLAG)) return flag(call, 'loosen-guards', [literal(SKILL_FLAG)]);
  if (has('--purge') && !has('-h --help'))
    return flag(call, 'loosen-guards', [...operands.slice(0, 1), literal('--purge')]);
  if (has('-h --help') || (!loosens && operands[0]?.known !== false)) return undefined;
  return flag(call, 'loosen-guards', [literal(loosens?.trim() ?? '…')]);
}

/** The commands by which the guards are turned off or loosened. */
export const switches: Program[] = [
  defineProgram('belay belay-hooks', belay),
  defineProgram('claude claude-code', claude),
  defineProgram('codex', (call) => otherAgent(call, codexLoosening(call))),
  defineProgram('copilot', (call) => otherAgent(call, copilotLoosening(call))),
  defineProgram('gemini qwen opencode cursor-agent amp droid', (call) => otherAgent(call)),
];
