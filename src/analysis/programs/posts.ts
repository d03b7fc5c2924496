import type { Arg } from '../../core/effect.ts';
import { markPosted } from '../content.ts';
import type { Invocation } from '../program.ts';

/** An option or a field that holds text for people to read. */
const MESSAGE = /^(?:--)?(?:body|message|comment|description|title|subject|notes?|summary|text)(?:=|$)/;
/** These mean other things too, such as a token, so their value counts only if it reads as a sentence. */
const MAYBE_MESSAGE = /^(?:-[a-z]*m|-[bdnt]|--data(?:-raw)?|--json|comment|note)$/;

const isProse = ({ text }: Arg): boolean => /\p{L} \p{L}/u.test(text.replace(/`[^`]*`|\$\([^()]*\)/g, 'x'));

/** Notes a credential that the shell puts into a message, whichever program is given it. */
export function notePosts({ args }: Invocation): void {
  for (const [index, arg] of args.entries()) {
    if (!arg.carries?.length) continue;
    const option = args[index - 1]?.text ?? '';
    const isMessage = MESSAGE.test(arg.text) || (/^--[^=]*$/.test(option) && MESSAGE.test(option));
    if (isMessage || (MAYBE_MESSAGE.test(option) && isProse(arg))) markPosted(arg);
  }
}
