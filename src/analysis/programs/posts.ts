import type { Arg } from '../../core/effect.ts';
import { markPosted } from '../content.ts';
import { sendContent, withoutLoaded } from '../operands.ts';
import type { Invocation } from '../program.ts';

/** Options and fields that may hold text for people. Some may hold a token instead, so the value must read as a sentence. */
const MESSAGE =
  /^(?:-[a-z]*m|-[bdnt]|(?:--)?(?:body|message|comment|description|title|subject|notes?|summary|text|data(?:-raw)?|json))(?:=|$)/;

const isProse = ({ text }: Arg): boolean => /\p{L} \p{L}/u.test(text.replace(/`[^`]*`|\$\([^()]*\)/g, 'x'));

/** The commands whose texts other people read. */
const POSTS =
  /^(?:(?:gh|glab|tea|hub|fj) (?!.*\b(?:secret|variable|auth|api)s? )|az (?:boards|repos) |jira |linear |git (?:commit|tag|notes|merge) )/;
const TEXT_OPTION =
  /^(?:-[a-z]?m|-[bcdnt]|--(?:body|message|comment|desc|description|discussion|title|subject|notes?|summary|text))(?:=|$)/;

/** Notes a credential that the shell puts into a message, whichever program is given it, and a file that is posted so. */
export function notePosts(call: Invocation): void {
  const { program, args } = call;
  for (const [index, arg] of args.entries()) {
    if (!arg.carries?.length) continue;
    const isText = TEXT_OPTION.test(arg.text) || TEXT_OPTION.test(args[index - 1]?.text ?? '');
    const command = [program, ...args.slice(0, Math.min(index, 3)).map(({ text }) => text), ''].join(' ');
    if (isText && POSTS.test(command)) sendContent(call, withoutLoaded(call, arg), true);
    if ((MESSAGE.test(arg.text) || MESSAGE.test(args[index - 1]?.text ?? '')) && isProse(arg)) markPosted(arg);
  }
}
