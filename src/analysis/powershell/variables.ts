import { madeFrom } from '../programs/process.ts';
import { literal, textsOf } from '../values.ts';
import { anyOf, type ValueType } from '../variables.ts';
import type { Item, Session } from './session.ts';

/** Where Windows has them, for the platforms that do not. */
const WINDOWS_FOLDERS = new Map([
  ['SYSTEMDRIVE', 'C:'],
  ['SYSTEMROOT', 'C:/Windows'],
  ['WINDIR', 'C:/Windows'],
  ['PROGRAMFILES', 'C:/Program Files'],
  ['APPDATA', '~/AppData/Roaming'],
  ['LOCALAPPDATA', '~/AppData/Local'],
  ['HOMEDRIVE', ''],
  ['HOMEPATH', '~'],
]);

/** One unknown value for many, or for arrays one that has the elements of all. */
function summaryOf(name: string, values: Item[][]): Item[] {
  const [items, last = []] = [values.flat(), values.at(-1)];
  if (values.every((value) => value.length <= 1 && !value[0]?.isElement)) return [anyOf(name, items)];
  return distinct([...last, ...items]);
}

const isPlain = ({ carries, block, fields, listing }: Item): boolean =>
  !(carries?.length || block || fields || listing);

export const OBJECTS: ValueType<Item[]> = {
  keyOf: (items) => (items.every(isPlain) ? textsOf(items).join('\0') : items),
  summarize: (name, values) => [summaryOf(name, values)],
};

export const distinct = (items: Item[]): Item[] => [
  ...new Map(items.map((item) => [isPlain(item) ? item.text : item, item])).values(),
];

export const keyOf = (variable: string): string =>
  variable
    .toLowerCase()
    .replace(/^(?:script|global|local|private|using):/, '')
    .replace(/^psitem$/, '_');

const isScriptLevel = (typed: string): boolean => /^(?:script|global):/i.test(typed);

/** Where the variable that `$script:name` means is kept, while a function's local hides it. */
const hiddenIn = ({ callStack }: Session, typed: string): Session['variables']['hidden'] =>
  isScriptLevel(typed) ? callStack.find((hidden) => hidden?.has(keyOf(typed))) : undefined;

/** Each value that a variable may have. */
export function valuesOf(session: Session, typed: string): Item[][] {
  const name = keyOf(typed);
  const assigned = (hiddenIn(session, typed) ?? session.variables).get(name);
  if (name === 'true' || name === 'false' || name === 'null') return [name === 'null' ? [] : [literal(name)]];
  if (assigned) return assigned.values;
  if (!/^(?:home$|pwd$|env:)/.test(name)) return [[{ ...madeFrom(), text: `$${typed}` }]];
  const variable = name.replace('env:', '').toUpperCase();
  const [value, usual] = [session.process.variable(variable), WINDOWS_FOLDERS.get(variable)];
  return [[!value.known && usual !== undefined ? literal(usual) : value]];
}

export function variableNamed(session: Session, typed: string): Item[] {
  const values = valuesOf(session, typed);
  return values.length > 1 ? summaryOf(typed, values) : (values[0] ?? []);
}

/** An assignment in a function makes a local, unless it names another scope. */
export function setVariable(session: Session, typed: string, values: Item[][]): void {
  const { process, variables } = session;
  const name = keyOf(typed);
  const variable = variables.eitherOf(name, [{ values }]);
  const isEnvironment = name.startsWith('env:');
  for (const value of isEnvironment ? values : []) {
    process.setVariable(literal(name.slice(4).toUpperCase()), process.joined(value));
  }
  if (isEnvironment || isScriptLevel(typed)) (hiddenIn(session, typed) ?? variables).set(name, variable);
  else if (name !== 'home' && name !== 'pwd') variables.setLocal(name, variable);
}

/** Does some work with variables set for its duration. */
export function withVariables<T>({ variables }: Session, values: Record<string, Item[]>, work: () => T): T {
  const hidden = Object.keys(values).map((name) => [name, variables.get(name)] as const);
  for (const [name, value] of Object.entries(values)) variables.restore(name, { values: [value] });
  const result = work();
  for (const [name, variable] of hidden) variables.restore(name, variable);
  return result;
}
