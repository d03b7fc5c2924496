const specialIn = (text: Buffer): Set<string> => new Set(text.toString().match(/[^\s\p{ASCII}]/gu));

/** Formatting moves white space and punctuation. Where other characters are lost, an encoding is at fault. */
export function isGarbled(before: Buffer, after: Buffer): boolean {
  if (after.length === 0) return false;
  const [had, has] = [specialIn(before), specialIn(after)];
  return [...had].some((character) => !has.has(character)) || (has.has('\ufffd') && !had.has('\ufffd'));
}
