import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Metafile } from 'esbuild';
import { memoize } from '../src/lib/memoize.ts';
import type { Section } from './arrange.ts';
import { ROOT } from './output.ts';

// Defining all of Belay takes a script longer than judging a call. So a file that exports only functions is wrapped,
// with the files that only it leads to, and is defined when one of those functions is first called.

/** For less code than this, the wrapper costs as much as it saves. */
const FEWEST_LINES = 150;

const DECLARATION = /^(?:(?:async )?function\*?|var|class) ([\w$]+)(.*)/gm;
const IS_FUNCTION = /^(?:\(| = (?:async )?\([^()]*\) =>| = (?:lazy|memoize)\d*\()/;

const EMPTY_COLLECTION = /^const \w+.* = (?:\[\]|\{\}|new (?:Map|Set)(?:<.*>)?\(\));$/m;

const sourceOf = memoize((input: string) => (input.startsWith('src/') ? readFileSync(join(ROOT, input), 'utf8') : ''));

/** A file may add itself to another's list as it is defined, and whoever reads that list must find it there. */
function mayRegisterOutside(files: readonly string[], inputs: Metafile['inputs']): boolean {
  const imported = files.flatMap((file) => inputs[file]?.imports ?? []);
  return imported.some(({ path }) => !files.includes(path) && EMPTY_COLLECTION.test(sourceOf(path)));
}

/** For each input, the files that every chain of imports to it passes through, the nearest last. */
function dominatorsIn(inputs: Metafile['inputs']): (input: string) => string[] {
  const importers = new Map<string, string[]>();
  for (const [importer, { imports }] of Object.entries(inputs))
    for (const { path } of imports) importers.set(path, [...(importers.get(path) ?? []), importer]);
  const dominatorsOf: (input: string) => string[] = memoize((input: string) => {
    const [first = [], ...others] = (importers.get(input) ?? []).map((each) => [...dominatorsOf(each), each]);
    return first.filter((file) => others.every((chain) => chain.includes(file)));
  });
  return dominatorsOf;
}

/** The bundle's names for what a file exports, unless any of it is not a function. */
function exportedFunctions({ input = '', text }: Section): string[] | undefined {
  const source = sourceOf(input);
  if (/^export (?:\*|\{|default|const [[{])/m.test(source)) return undefined;
  // esbuild adds a number to a name that is taken.
  const stemOf = (name = ''): string => name.replace(/\d+$/, '');
  const exports = [...source.matchAll(/^export (?:async )?(?:function\*?|const|let|class) (\w+)/gm)].map(([, name]) =>
    stemOf(name),
  );
  const declared = [...text.matchAll(DECLARATION)].filter(([, name]) => exports.includes(stemOf(name)));
  const areFunctions = declared.length > 0 && declared.every(([, , rest = '']) => IS_FUNCTION.test(rest));
  return areFunctions ? declared.map(([, name = '']) => name) : undefined;
}

/** Not an arrow function, in which V8 would scan all the inner functions a second time. */
function wrapped(input: string, names: string[], sections: Section[]): Section[] {
  const file = `$${input.replace(/^src\/|\.\w+$/g, '').replace(/\W/g, '_')}`;
  const calls = names.map((name) => `var ${name} = (...args) => ${file}().${name}(...args);\n`);
  return [
    { title: '', text: `var ${file} = onFirstUse(function () {\n` },
    ...sections,
    { title: '', text: `return { ${names.join(', ')} };\n});\n${calls.join('')}\n` },
  ];
}

const HELPER: Section = { title: '', text: 'var onFirstUse = (define, exports) => () => exports ??= define();\n\n' };

/** `sections` are in esbuild's order, in which a file follows all that it imports. */
export function withLazyFiles(sections: readonly Section[], inputs: Metafile['inputs']): Section[] {
  const dominatorsOf = dominatorsIn(inputs);
  let parts: { input: string; sections: Section[] }[] = [];
  const last = new Map(sections.map((section) => [section.input, section]));
  for (const section of sections) {
    const { input = '' } = section;
    parts.push({ input, sections: [section] });
    const names = last.get(input) === section && dominatorsOf(input).length > 0 && exportedFunctions(section);
    if (!names) continue;
    const own = parts.filter((part) => part.input === input || dominatorsOf(part.input).includes(input));
    const inner = own.flatMap((part) => part.sections);
    if (inner.reduce((lines, { text }) => lines + text.split('\n').length, 0) < FEWEST_LINES) continue;
    if (
      mayRegisterOutside(
        inner.flatMap((each) => each.input ?? []),
        inputs,
      )
    )
      continue;
    parts = [...parts.filter((part) => !own.includes(part)), { input, sections: wrapped(input, names, inner) }];
  }
  const all = parts.flatMap((part) => part.sections);
  return all.length > sections.length ? [HELPER, ...all] : all;
}
