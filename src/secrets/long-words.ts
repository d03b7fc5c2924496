import { lazy } from '../support/lazy.ts';

/** Every key holds an unbroken run of this many letters, digits, hyphens and underscores. */
const RUN_LENGTH = 16;

const JOINS = 1;
const RUNS = 2;

const classes = lazy(() =>
  Uint8Array.from({ length: 128 }, (_, code) => {
    const character = String.fromCharCode(code);
    return /[\w-]/.test(character) ? RUNS : Number('+/=.:~%'.includes(character)) * JOINS;
  }),
);

/**
 * The prefilter: each word that holds a long run, with all that signs such as `/` and `.` join to it. It tries a run's
 * last character first and so steps over most of a text unread, which no regular expression here does.
 */
export function forEachLongWord(text: string, visit: (start: number, end: number) => void): void {
  if (text.length < RUN_LENGTH) return;
  const table = classes();
  const classAt = (index: number): number => {
    const code = text.charCodeAt(index);
    return code < 128 ? (table[code] as number) : 0;
  };
  for (let last = RUN_LENGTH - 1; last < text.length; ) {
    let start = last + 1;
    while (start > last + 1 - RUN_LENGTH && classAt(start - 1) === RUNS) start--;
    if (start > last + 1 - RUN_LENGTH) {
      last = start - 1 + RUN_LENGTH;
      continue;
    }
    let end = last + 1;
    while (start > 0 && classAt(start - 1) >= JOINS) start--;
    while (end < text.length && classAt(end) >= JOINS) end++;
    visit(start, end);
    last = end + RUN_LENGTH;
  }
}
