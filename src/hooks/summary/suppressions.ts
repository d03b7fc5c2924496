import type { Edit } from './edits.ts';
import { languageOf } from './languages.ts';

export interface Suppression {
  file: string;
  /** The directive and its rule, such as `noqa: E501`. */
  text: string;
}

const QUOTED = /"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|`[^`]*`/g;
const GENERATED = /@generated|auto-?generated|generated (?:by|file|code)|do not edit/i;

function suppressionsIn(file: string, text: string): Suppression[] {
  const pattern = languageOf(file)?.suppression;
  if (!pattern || GENERATED.test(text.slice(0, 500))) return [];
  return text.split('\n').flatMap((line) => {
    // A directive in a string is only data.
    const found = pattern.test(line) && pattern.exec(line.slice(0, 1000).replace(QUOTED, '""'))?.[1];
    return found
      ? {
          file,
          text: found
            .replace(/^\W+(?=[A-Z]{2})|\($/g, '')
            .trim()
            .replace(/\(.*/, '$&)'),
        }
      : [];
  });
}

/** Takes one item away for each in `others` that has the same key. */
function without(items: Suppression[], others: Suppression[], keyOf: (each: Suppression) => string): Suppression[] {
  const counts = new Map<string, number>();
  for (const key of others.map(keyOf)) counts.set(key, (counts.get(key) ?? 0) + 1);
  return items.filter((item) => {
    const count = counts.get(keyOf(item)) ?? 0;
    counts.set(keyOf(item), count - 1);
    return count <= 0;
  });
}

/** The suppressions that some edits have added, net of those that only moved. */
export function addedSuppressions(edits: readonly Edit[]): Suppression[] {
  const earlier = edits.flatMap(({ name, before }) => suppressionsIn(name, before));
  const later = edits.flatMap(({ name, after }) => suppressionsIn(name, after));
  const inFile = ({ file, text }: Suppression): string => `${file}\n${text}`;
  return without(without(later, earlier, inFile), without(earlier, later, inFile), ({ text }) => text);
}
