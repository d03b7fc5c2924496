import type { Hook } from '../core/hook.ts';
import type { Example, Rule } from '../core/rule.ts';
import type { Setup } from '../core/runtime/setup.ts';
import { bold, dim, print, printJson, type Span } from './output/print.ts';
import { printTable } from './output/table.ts';
import { verdictSpan } from './output/words.ts';

const INDENTED = { indent: '  ' };

interface RuleFacts {
  rule: string;
  /** As the switch and the settings leave it. */
  action: string;
  reason: string;
  instead: string;
  stops: string[];
  passes: string[];
}

function exampleText(example: Example): string {
  if (typeof example === 'string') return example;
  const call = 'command' in example ? example.command : `${example.tool} ${JSON.stringify(example.input)}`;
  return example.when ? `${call}  (${example.when})` : call;
}

function factsOf({ id, action, reason, instead, examples }: Rule, hook: string, setup: Setup): RuleFacts {
  const rule = `${hook}/${id}`;
  const chosen = setup.isOn(rule) ? (setup.settingsOf(hook).rules[id] ?? action) : 'off';
  const shown = (list: Example[]): string[] =>
    list.map((example) =>
      exampleText(example)
        .replace(/\{\{\w+:\d+\}\}/g, '…')
        .replace(/\{\{(\w*)\}\}/g, '$1'),
    );
  const { stops, passes } = examples;
  const inForce = chosen === 'ask' ? setup.settings.asks : chosen;
  return { rule, action: inForce, reason, instead, stops: shown(stops), passes: shown(passes) };
}

function printRule({ rule, action, reason, instead, stops, passes }: RuleFacts): void {
  const rows = (title: string, texts: string[]): Span[][] => texts.map((text, at) => [dim(at ? '' : title), text]);
  print(bold(rule), '  ', verdictSpan(action));
  const about = [...rows('reason', [reason]), ...rows('instead', [instead])];
  printTable([...about, ...rows('stops', stops), ...rows('passes', passes)], INDENTED);
}

/** Prints what a hook, or one of its rules, is for. */
export function explainName(name: string, hook: Hook, setup: Setup, { json }: { json?: true }): void {
  const rules = (hook.rules ?? []).map((rule) => factsOf(rule, hook.name, setup));
  const named = rules.find(({ rule }) => rule === name);
  const isOn = setup.isOn(hook.name);
  if (json) printJson(named ?? { hook: hook.name, on: isOn, summary: hook.summary, rules });
  else if (named) printRule(named);
  else {
    const needs = hook.needs
      ? ` It runs once ${hook.needs.map((key) => `${hook.name}.${key}`).join(' or ')} is set.`
      : '';
    print(bold(hook.name), '  ', dim(isOn ? 'on' : 'off'));
    printTable([[hook.summary + needs]], INDENTED);
    printTable(
      rules.map(({ rule, action, reason }) => [rule.slice(hook.name.length + 1), verdictSpan(action), dim(reason)]),
      INDENTED,
    );
  }
}
