import { type Hit, matchAt } from './hit.ts';
import { keywordsIn, mayNameSecret } from './keywords.ts';
import { bytesOf } from './long-words.ts';
import { isPublicName } from './names.ts';
import { mayHoldRandom } from './randomness.ts';
import { findCredentials } from './scanner.ts';

// Programs print secrets in layouts that no source file has, so the scanner does not look for them.

interface Cell {
  value: string;
  start: number;
}

interface Printed extends Cell {
  name: string;
}

/** Each gives a name and then a value. */
const PAIRS = [
  // An object with the value among its first fields, as `terraform output -json` and DynamoDB print it
  /"([\w.-]{2,80})": ?\{[^{}]{0,200}?"(?:value|S)": ?"([^\s"\\]{8,4096})(?=")/g,
  // The new value in a Terraform plan, and PHP's var_dump
  /~ "?([\w.-]{2,80})"? {1,80}= "[^"\n]{0,4096}" -> "([^\s"\\]{8,4096})(?=")/g,
  /\["([\w.-]{2,80})"[^\]\n]{0,80}\]=>\s{1,40}string\(\d+\) "([^\s"]{8,4096})(?=")/g,
  // A sentence
  / is: (?<=(\w{1,40} \w{1,40}) is: )([^\s"'`]{8,4096})/g,
];

function inPairs(text: string): Printed[] {
  return PAIRS.flatMap((pattern) => [...text.matchAll(pattern)]).map(
    ({ 0: whole, 1: name = '', 2: value = '', index }) => ({ name, value, start: index + whole.length - value.length }),
  );
}

/** Terraform's JSON prints a sensitive output in full, whatever its name. */
function markedSensitive(text: string): Printed[] {
  return [...text.matchAll(/"sensitive": ?true,[^{}]{0,200}?"value": ?"([^\s"\\]{8,4096})(?=")/g)].map(
    ({ 0: whole, 1: value = '', index }) => ({ name: 'secret', value, start: index + whole.length - value.length }),
  );
}

/** Objects that have a field for the name and one for the value, as the clouds' command lines print a variable. */
function inRecords(text: string): Printed[] {
  return [...text.matchAll(/"val(?:ue)?": ?"([^\s"\\]{8,4096})(?=")/gi)].map(({ 0: whole, 1: value = '', index }) => {
    const before = text
      .slice(Math.max(0, index - 400), index)
      .split(/[{}]/)
      .at(-1);
    const after = text.slice(index, index + whole.length + 400).split(/[{}]/, 1)[0];
    const name = /"(?:name|key|\w{1,20}(?:Name|Key))": ?"(?:[^"\s]*\/)?([\w.-]{2,80})"/i.exec(`${before}${after}`)?.[1];
    return { name: name ?? '', value, start: index + whole.length - value.length };
  });
}

/** A table's cells are set apart by lines, by tabs or wide gaps, or by commas. The first of these that a row has counts. */
const CELLS = [
  { border: /[|│┃║]/, cell: /[^|│┃║]+/g },
  { border: /\S(?:\t| {2,})\S/, cell: /\S+(?: \S+)*/g },
  { border: /^[^\s,]*,\S*$/, cell: /(?<=^|,)[^,]*/g },
];
const LONGEST_ROW = 5000;
const isName = (cell: string): boolean => /^[A-Za-z][\w.-]{0,40}(?: [\w.-]{1,40}){0,2}$/.test(cell);

const layoutOf = (row: string): RegExp | undefined =>
  row.length < LONGEST_ROW ? CELLS.find(({ border }) => border.test(row))?.cell : undefined;

function cellsOf(row: string, rowStart: number, layout: RegExp): Cell[] {
  const cells: Cell[] = [];
  for (let found = matchAt(layout, row, 0); found; found = matchAt(layout, row, found.index + (found[0].length || 1))) {
    const value = found[0].trim().replace(/^(["`])(.*)\1$/, '$2');
    cells.push({ value, start: rowStart + found.index + found[0].indexOf(value) });
  }
  return cells;
}

/** Rows also start with the names of branches and containers, such as `password-reset`. */
const VARIABLE = /_|(?:pass\w{0,6}|pwd|secret|token|key)$/i;

/** A cell is named by its column's heading, by the cell before it, and, if it is the last, by the first. */
function inRow(cells: Cell[], headings: string[]): Printed[] {
  const values = cells.map(({ value }) => value);
  const [first, last] = [values.find(Boolean), values.findLastIndex(Boolean)];
  return cells.flatMap((cell, column) => {
    const heading = headings[column] ?? '';
    const beside = isPublicName(heading) ? [] : [values[column - 1] ?? '', (column === last && first) || ''];
    const names = [heading, ...beside.filter((name) => VARIABLE.test(name))].filter(
      (name) => name !== cell.value && mayNameSecret(name) && isName(name),
    );
    return names.map((name) => ({ ...cell, name }));
  });
}

/** The line under a table's headings. */
const isRule = (row: string): boolean => /^\W*$/.test(row) && /[-─═]/.test(row);

/** A row without cells ends a table, so rows are read only from the last such one before each keyword. */
function tableStart(text: string, at: number, earliest: number): number {
  let start = text.lastIndexOf('\n', at) + 1;
  while (start > earliest) {
    const above = start > 1 ? text.lastIndexOf('\n', start - 2) + 1 : 0;
    const row = text.slice(above, start);
    if (!isRule(row) && !layoutOf(row.trimEnd())) break;
    start = above;
  }
  return start;
}

/** Reads rows up to the first without cells, and returns where that ends. */
function readTable(text: string, from: number, printed: Printed[]): number {
  let headings: string[] = [];
  for (let start = from, end = from; start < text.length; start = end) {
    end = text.indexOf('\n', start) + 1 || text.length;
    const row = text.slice(start, end);
    if (isRule(row)) continue;
    const layout = layoutOf(row.trimEnd());
    if (!layout) return end;
    const cells = cellsOf(row.trimEnd(), start, layout);
    const above = cells.length === headings.length ? headings : [];
    const values = cells.map(({ value }) => value);
    headings = above.length === 0 && values.every((value) => value === '' || isName(value)) ? values : above;
    if (above.some(mayNameSecret) || mayNameSecret(row)) printed.push(...inRow(cells, above));
  }
  return text.length;
}

function inTables(text: string): Printed[] {
  const printed: Printed[] = [];
  let end = 0;
  for (const at of keywordsIn(text, bytesOf(text))) {
    if (at >= end) end = readTable(text, tableStart(text, at, end), printed);
  }
  return printed;
}

/** Random values under a secret's name in a table or a nested object. The scanner judges each as an assignment. */
export function findPrintedValues(text: string): Hit[] {
  const named =
    mayNameSecret(text) && mayHoldRandom(text) ? [...inPairs(text), ...inRecords(text), ...inTables(text)] : [];
  return [...named, ...markedSensitive(text)].flatMap(({ name, value, start }) => {
    if (!mayNameSecret(name) || value.length < 8 || /\s/.test(value)) return [];
    const label = `${name.replaceAll(' ', '_')}="`;
    const hits = findCredentials(`${label}${value}"`).filter((hit) => hit.start >= label.length);
    return hits.map((hit) => ({
      ...hit,
      start: hit.start + start - label.length,
      end: hit.end + start - label.length,
    }));
  });
}
