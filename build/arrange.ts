import type { Metafile } from 'esbuild';

/** The lines that esbuild wrote for one input file, or a part that the build adds. */
export interface Section {
  title: string;
  text: string;
}

const isPackage = (input: string): boolean => /node_modules\/|^[\w-]+:/.test(input);

function titleOf(input: string): string {
  const name = /.*node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(input)?.[1];
  if (isPackage(input)) return name ? `the package ${name}` : 'code that loads a module on first use';
  return /^(?:scripts\/.+|src\/[^/]+\/(?:[^/]+\/)?|\.generated\/)/.exec(input)?.[0] ?? input;
}

/**
 * Splits a bundle at the comments that name its inputs, and puts Belay's code first. The packages must be defined
 * before it runs, so it becomes a function that the last line calls. The parentheses make V8 compile it in one pass.
 */
export function belayFirst(code: string, inputs: Metafile['inputs']): Section[] {
  const helpers: Section = { title: "esbuild's helpers", text: '' };
  const own: Section[] = [];
  const packages: Section[] = [];
  let section = helpers;
  for (const piece of code.split(/^(?=\/\/ )/m)) {
    const input = piece.slice('// '.length, piece.indexOf('\n'));
    if (Object.hasOwn(inputs, input)) {
      section = { title: titleOf(input), text: '' };
      (isPackage(input) ? packages : own).push(section);
    }
    section.text += piece;
  }
  const glue = (text: string): Section[] => (packages.length > 0 ? [{ title: '', text }] : []);
  return [
    helpers,
    ...glue('var $belay = (function () {\n\n'),
    ...own,
    ...glue('});\n\n'),
    ...packages,
    ...glue('$belay();\n'),
  ];
}

/** Joins the sections below a table that says where each title starts, and how many lines it has in all. */
export function withContents(heading: string, sections: readonly Section[]): string {
  const linesIn = (text: string): number => text.split('\n').length - 1;
  const rows = new Map<string, { start: number; length: number }>();
  let line = 1;
  for (const { title, text } of sections) {
    const { start, length } = rows.get(title) ?? { start: line, length: 0 };
    if (title && text) rows.set(title, { start, length: length + linesIn(text) });
    line += linesIn(text);
  }
  const head = `${heading}//\n// Contents. A folder's files can lie apart, and each starts with a comment that gives its path.\n//   from  lines\n`;
  const offset = linesIn(head) + rows.size;
  const column = (value: number): string => String(value).padStart(7);
  const table = [...rows].map(
    ([title, { start, length }]) => `//${column(start + offset)}${column(length)}  ${title}\n`,
  );
  return head + table.join('') + sections.map(({ text }) => text).join('');
}
