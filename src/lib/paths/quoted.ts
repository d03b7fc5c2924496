const HIDDEN = /[\p{Cc}\p{Bidi_Control}]/gu;

/** A file's name on one line. One with characters that a terminal would obey is quoted, so that none is lost. */
export function quotedIfOdd(name: string): string {
  if (name.search(HIDDEN) < 0) return name;
  return JSON.stringify(name).replace(HIDDEN, (found) => `\\u${found.charCodeAt(0).toString(16).padStart(4, '0')}`);
}
