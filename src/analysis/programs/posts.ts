import type { Arg } from '../../core/effect.ts';
import { markPosted } from '../content.ts';
import type { Invocation } from '../program.ts';

/** Options and fields that may hold text for people. Some may hold a token instead, so the value must read as a sentence. */
const MESSAGE =
  /^(?:-[a-z]*m|-[bdnt]|(?:--)?(?:body|message|comment|description|title|subject|notes?|summary|text|data(?:-raw)?|json))(?:=|$)/;

const isProse = ({ text }: Arg): boolean => /\p{L} \p{L}/u.test(text.replace(/`[^`]*`|\$\([^()]*\)/g, 'x'));

/** Notes a credential that the shell puts into a message, whichever program is given it. */
export function notePosts({ args }: Invocation): void {
  for (const [index, arg] of args.entries()) {
    if (!arg.carries?.length) continue;
    if ((MESSAGE.test(arg.text) || MESSAGE.test(args[index - 1]?.text ?? '')) && isProse(arg)) markPosted(arg);
  }
}
