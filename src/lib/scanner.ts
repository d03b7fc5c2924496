/** A position in a text that moves forward. */
export class Scanner {
  at = 0;

  constructor(readonly text: string) {}

  get done(): boolean {
    return this.at >= this.text.length;
  }

  /** What a sticky pattern matches here. */
  peek(pattern: RegExp): string | undefined {
    pattern.lastIndex = this.at;
    return pattern.exec(this.text)?.[0];
  }

  /** Moves past a sticky pattern or a fixed text, if it stands here. */
  take(wanted: RegExp | string): string | undefined {
    const found =
      typeof wanted !== 'string' ? this.peek(wanted) : this.text.startsWith(wanted, this.at) ? wanted : undefined;
    this.at += found?.length ?? 0;
    return found;
  }

  next(): string {
    return this.text[this.at++] ?? '';
  }

  /** Moves past the next `end`, or to the end of the text, and returns what lies before it. */
  takeUntil(end: string): string {
    const found = this.text.indexOf(end, this.at);
    const passed = this.text.slice(this.at, found < 0 ? undefined : found);
    this.at += passed.length + end.length;
    return passed;
  }
}

/** The runs of items between those that part them. */
export function splitAt<T>(items: readonly T[], parts: (item: T) => boolean): T[][] {
  const runs: T[][] = [[]];
  for (const item of items) {
    if (parts(item)) runs.push([]);
    else runs.at(-1)?.push(item);
  }
  return runs;
}
