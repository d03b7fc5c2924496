import { now } from '../clock.ts';
import { DeadlineError, withDeadline } from '../deadline.ts';
import { messageOf } from '../values.ts';
import { type Hit, hitAt } from './hit.ts';

/** For all patterns and all texts of one event. */
const TIME_LIMIT_MS = 2000;

const named = (source: string): string => `the pattern ${JSON.stringify(source)} in secrets-scan.patterns`;

function hitsOf(pattern: RegExp, text: string): Hit[] {
  return [...text.matchAll(pattern)].flatMap(({ indices }) => {
    const [start = 0, end = 0] = indices?.groups?.secret ?? indices?.[0] ?? [];
    return end > start ? hitAt(start, text.slice(start, end), 'custom-pattern', 'certain') : [];
  });
}

/** The user's own regular expressions, which may be invalid or may never finish. */
export class UserPatterns {
  /** One sentence for each pattern that is left out. */
  readonly problems: string[] = [];
  /** Set once the time is up. No pattern runs after that. */
  overrun: DeadlineError | undefined;
  private readonly compiled = new Map<string, RegExp>();
  private spentMs = 0;

  constructor(sources: readonly string[]) {
    for (const source of sources) {
      try {
        this.compiled.set(source, new RegExp(source, 'dgm'));
      } catch (error) {
        const cause = messageOf(error).split(': ').at(-1)?.toLowerCase();
        this.problems.push(`${named(source)} is ignored: ${cause}. Write it as a JavaScript regular expression.`);
      }
    }
  }

  find(text: string): Hit[] {
    return [...this.compiled].flatMap(([source, pattern]) => (this.overrun ? [] : this.run(source, pattern, text)));
  }

  private run(source: string, pattern: RegExp, text: string): Hit[] {
    try {
      return withDeadline(Math.max(1, Math.round(TIME_LIMIT_MS - this.spentMs)), () => {
        const startedAt = now();
        const hits = hitsOf(pattern, text);
        this.spentMs += now() - startedAt;
        return hits;
      });
    } catch {
      // Out of time, or out of stack.
      this.overrun = new DeadlineError(`${named(source)} did not finish within ${TIME_LIMIT_MS / 1000} s`);
      return [];
    }
  }
}
