import { escapeMarkup, printable } from '../../lib/text.ts';

/** Markup that is safe to put in a page. */
export class Html {
  constructor(readonly source: string) {}
}

type Part = Html | string | number | false | undefined | Part[];

function sourceOf(part: Part): string {
  if (part instanceof Html) return part.source;
  if (Array.isArray(part)) return part.map(sourceOf).join('');
  return part === undefined || part === false ? '' : escapeMarkup(printable(String(part))).replaceAll('"', '&quot;');
}

/** A template in which every value is text, unless it is such a template itself. Quote attributes with `"`. */
export function html(markup: TemplateStringsArray, ...parts: Part[]): Html {
  return new Html(markup.map((piece, at) => piece + sourceOf(parts[at])).join(''));
}
