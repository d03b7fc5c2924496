import { DeadlineError, withDeadline } from '../../lib/deadline.ts';

const MATCH_MS = 1000;

/** The lines of `after` that `before` lacks. A line that was only moved or indented is not added. */
function addedLines(before: string, after: string): string[] {
  const counts = new Map<string, number>();
  for (const line of before.split('\n')) counts.set(line.trim(), (counts.get(line.trim()) ?? 0) + 1);
  return after.split(/\r?\n/).filter((line) => {
    const count = counts.get(line.trim()) ?? 0;
    counts.set(line.trim(), count - 1);
    return count <= 0;
  });
}

/** The first text in the added lines that matches a pattern. `slow`: the pattern was cut off. */
export function addedMatch(pattern: string, before: string, after: string): { text: string } | 'slow' | undefined {
  const [lines, expression] = [addedLines(before, after), new RegExp(pattern)];
  try {
    const line = withDeadline(MATCH_MS, () => lines.find((each) => expression.test(each)));
    return line === undefined ? undefined : { text: line.trim() };
  } catch (error) {
    if (error instanceof DeadlineError) return 'slow';
    throw error;
  }
}
