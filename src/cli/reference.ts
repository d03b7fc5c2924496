import type { Hook } from '../core/hook.ts';
import type { Example, Rule } from '../core/rule.ts';
import { actionInForce } from '../core/runtime/judge.ts';
import type { Setup } from '../core/runtime/setup.ts';
import { bold, dim, print, printJson, type Span, verdictSpan } from './output/print.ts';
import { printTable } from './output/table.ts';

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
  const full = typeof example === 'string' ? { command: example } : example;
  const call = 'command' in full ? full.command : `${full.tool} ${JSON.stringify(full.input)}`;
  const text = 'when' in full && full.when ? `${call}  (${full.when})` : call;
  return text.replace(/\{\{\w+:\d+\}\}/g, '…').replace(/\{\{(\w*)\}\}/g, '$1');
}

function factsOf(declared: Rule, hook: string, setup: Setup): RuleFacts {
  const { id, reason, instead, examples } = declared;
  const rule = `${hook}/${id}`;
  const { stops, passes } = examples;
  const inForce = setup.isOn(rule) ? actionInForce(hook, declared, setup) : 'off';
  return { rule, action: inForce, reason, instead, stops: stops.map(exampleText), passes: passes.map(exampleText) };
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
    const needs = hook.needs?.map((key) => `${hook.name}.${key}`).join(' or ');
    print(bold(hook.name), '  ', dim(isOn ? 'on' : 'off'));
    printTable([[needs ? `${hook.summary} It runs once ${needs} is set.` : hook.summary]], INDENTED);
    const idOf = (rule: string): string => rule.slice(hook.name.length + 1);
    const rows = rules.map(({ rule, action, reason }) => [idOf(rule), verdictSpan(action), dim(reason)]);
    printTable(rows, INDENTED);
  }
}
