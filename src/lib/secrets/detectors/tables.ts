import { type Hit, matchAt, textBefore } from '../hit.ts';
import { keywordsIn, mayNameSecret } from '../keywords.ts';
import { bytesOf, type Word } from '../long-words.ts';
import { isPublicName } from '../names.ts';
import { findNamedValues } from './named-values.ts';

interface Cell {
  value: string;
  start: number;
}

/** A value that a text's layout gives a name. */
export interface Labelled extends Cell {
  name: string;
}

/** A table's cells are set apart by lines, by tabs or wide gaps, or by commas. The first of these that a row has counts. */
const CELLS = [
  { border: /[|│┃║]/, cell: /[^|│┃║]+/g },
  { border: /\S(?:\t| {2,})\S/, cell: /\S+(?: \S+)*/g },
  { border: /^[^\s,]*,\S*$/, cell: /(?<=^|,)[^,]*/g },
];
const LONGEST_ROW = 5000;
/** A label may end in a colon, or in a remark such as `(staging)`. */
const nameIn = (cell: string): string => cell.replace(/(?: \([^()]{1,40}\))?:?$/, '');
const isName = (cell: string): boolean => /^[A-Za-z][\w.-]{0,40}(?: [\w.-]{1,40}){0,3}$/.test(nameIn(cell));

const layoutOf = (row: string): RegExp | undefined =>
  row.length < LONGEST_ROW ? CELLS.find(({ border }) => border.test(row))?.cell : undefined;

/** A cell's content, without the quotes, Markdown or tags around it. */
function cellAt(written: string, start: number): Cell {
  const bare = written.replace(/^(?:\s|<\w[^<>]{0,200}>)+/, '').replace(/(?:<\/\w+>\s*){1,4}$/, '');
  const value = bare.trim().replace(/^(\*\*`|\*\*|["`*])(.*?):?(?:`\*\*|\1)(?=:?$| \()/, '$2');
  return { value, start: start + Math.max(0, written.indexOf(value)) };
}

function cellsOf(row: string, rowStart: number, layout: RegExp): Cell[] {
  const cells: Cell[] = [];
  for (let found = matchAt(layout, row, 0); found; found = matchAt(layout, row, found.index + (found[0].length || 1)))
    cells.push(cellAt(found[0], rowStart + found.index));
  return cells;
}

/** Rows also start with the names of branches and containers, such as `password-reset`. A lone `PASS` is a test's result. */
const VARIABLE = /_|(?:pass\w{1,6}|\wpass|pwd|secret|token|key)$/i;

/** A cell is named by its column's heading, by the cell before it, and, if it is the last, by the first. */
function inRow(cells: Cell[], headings: string[]): Labelled[] {
  const values = cells.map(({ value }) => nameIn(value));
  const [first, last] = [values.find(Boolean), values.findLastIndex(Boolean)];
  return cells.flatMap((cell, column) => {
    const heading = nameIn(headings[column] ?? '');
    const beside = isPublicName(heading) ? [] : [values[column - 1] ?? '', (column === last && first) || ''];
    const names = [heading, ...beside.filter((name) => VARIABLE.test(name))].filter(
      (name) => name !== cell.value && mayNameSecret(name) && isName(name),
    );
    return names.map((name) => ({ ...cell, name }));
  });
}

/** Takes a table's rows one by one. A row of names is taken for the headings of the rows of its width that follow. */
function rowReader(labelled: Labelled[]): (cells: Cell[]) => void {
  let headings: string[] = [];
  return (cells) => {
    const above = cells.length === headings.length ? headings : [];
    const values = cells.map(({ value }) => value);
    headings = above.length === 0 && values.every((value) => value === '' || isName(value)) ? values : above;
    if (above.some(mayNameSecret) || values.some(mayNameSecret)) labelled.push(...inRow(cells, above));
  };
}

/** The line under a table's headings. */
const isRule = (row: string): boolean => /^\W*$/.test(row) && /[-─═]/.test(row);

/** A row without cells ends a table, so rows are read only from the last such one before each place. */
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
function readTable(text: string, from: number, labelled: Labelled[]): number {
  const readRow = rowReader(labelled);
  for (let start = from, end = from; start < text.length; start = end) {
    end = text.indexOf('\n', start) + 1 || text.length;
    const row = text.slice(start, end);
    if (isRule(row)) continue;
    const layout = layoutOf(row.trimEnd());
    if (!layout) return end;
    readRow(cellsOf(row.trimEnd(), start, layout));
  }
  return text.length;
}

/** The named cells of the text tables that hold any of these places. */
export function inTextTables(text: string, places: readonly number[]): Labelled[] {
  const labelled: Labelled[] = [];
  let end = 0;
  for (const at of places) {
    if (at >= end) end = readTable(text, tableStart(text, at, end), labelled);
  }
  return labelled;
}

const HTML_PART = /<(table|tr)\b|(<t[dh]\b[^<>]{0,200}>)((?:(?!<\/?t[dhr]\b).){0,1000})/gis;

export function inHtmlTables(text: string): Labelled[] {
  if (!/<td\b/i.test(text)) return [];
  const labelled: Labelled[] = [];
  let readRow = rowReader(labelled);
  let cells: Cell[] = [];
  for (const { 1: part, 2: tag = '', 3: content = '', index } of text.matchAll(HTML_PART)) {
    if (!part) cells.push(cellAt(content, index + tag.length));
    if (part && cells.length > 0) readRow(cells);
    if (part) cells = [];
    if (part?.toLowerCase() === 'table') readRow = rowReader(labelled);
  }
  readRow(cells);
  return labelled;
}

/** Has a detector judge each value as if it were assigned to its name. */
export function judgedAsAssigned(labelled: Labelled[], detect: (assignment: string) => readonly Hit[]): Hit[] {
  return labelled.flatMap(({ name, value, start }) => {
    if (!mayNameSecret(name) || value.length < 8) return [];
    const label = `${name.replaceAll(' ', '_')}="`;
    const shift = start - label.length;
    const hits = detect(`${label}${value}"`).filter((hit) => hit.start >= label.length);
    return hits.map((hit) => ({ ...hit, start: hit.start + shift, end: hit.end + shift }));
  });
}

const CELL_START = /(\||<td\b[^<>]*>)(?:[\s`*"]|<\w[^<>]*>)*(?:Bearer )?$/i;

/** Random values in a document's table, in Markdown or HTML, whose row or column is named as a secret. */
export function findTableValues(text: string, words: readonly Word[], keywords: readonly number[]): Hit[] {
  if (keywords.length === 0) return [];
  const startsCell = ({ start }: Word): boolean =>
    /[|>\s`*"]/.test(text.charAt(start - 1)) && CELL_START.test(textBefore(text, start, 80));
  const places = words.filter(startsCell).map(({ start }) => start);
  if (places.length === 0) return [];
  const labelled = [...inTextTables(text, places), ...inHtmlTables(text)];
  return judgedAsAssigned(labelled, (line) => findNamedValues(line, keywordsIn(line, bytesOf(line))));
}
