/** For readers that take `<` and `&` as markup and know only these three entities, such as Slack and libnotify. */
export function withEntities(text: string): string {
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
}

/** Unseen, but it keeps a program from reading what follows as a mention or an option. */
export const ZERO_WIDTH_SPACE = '\u200b';
