import { type Hit, hitAt, matchAt, textBefore } from '../hit.ts';
import { classifyName, wordsOf } from '../names.ts';
import { isMadeUp, isRealPassword } from '../placeholders.ts';
import { isPublicValue, isUuid } from '../public-values.ts';
import { looksRandom, wordShare } from '../randomness.ts';
import { type Assignment, assignmentsIn } from './assignments.ts';
import { findPasswordFlags } from './password-flags.ts';

// A password that a person chose is not random, so it is known by its place and by the shapes that people use. Stopping
// a call for one would be wrong too often, so only redaction looks for them.

const KIND = 'password';

/** Words that say that a value is for tests or for this machine, or that it is the name of something else. */
const DESCRIBES =
  /passw|secret|^test|^(?:my|new|old|in|not|super)?(?:pass|pwd|token|hash(?:ed)?|test|demo|dev|local|temp|wrong|valid|admin|root|guest|user|default|secure|strong|weak|sha|base|bytes?|utf|u?int|argon|[bs]crypt|postgres|\w*sql|redis|mongo|db)+s?$/;
/** Letters with a number or a sign among them: `Sommer2026!`, `k1tty$cat`. */
const MIXED = /^(?=.*\p{L}{3})(?=.*[\d!@#$%^&*?+])[\p{L}\d!@#$%^&*?+=~_.-]+$/u;
/** Several words, or the groups of an app password. */
const PHRASE = /^(?:\p{L}{3,10}(?:-\p{L}{3,10}){3,7}|(?:[a-z]{4} ){3}[a-z]{4})$/u;
/** What code has in the same places. */
const CODE = [
  // A member, an optional type, and names such as `field2`, `folder1Key` and `DB_V2`
  /^[\p{L}_][\p{L}\d_]*[?!]?\.[\p{L}_]|^[\p{L}_]+\d?[?!*&]$/u,
  /^\p{Ll}+(?:\p{Lu}\p{Ll}+|_\p{Ll}+)*_?\d$|^\p{Ll}+\d+(?:\p{Lu}\p{Ll}+)+$|^[A-Z\d]+(?:_[A-Z\d]+)+$/u,
  // A variable or an operator in front, a mail address, a pattern, a version, a route, Markdown and a URL's escapes
  /^[!@$&*#%^?+~._-]|@[\w-]+\.|\.[*+]|\d\.\d|^[a-z_]+#[a-z_]+$|\*\*|(?:%[\da-f]{2}){2}/,
];
const LEET: Record<string, string> = { '@': 'a', $: 's', 0: 'o', 1: 'i', 3: 'e' };

function isChosenPassword(value: string): boolean {
  if (value.length > 64 || !(PHRASE.test(value) || (MIXED.test(value) && !CODE.some((shape) => shape.test(value)))))
    return false;
  // The scanner has judged such a value, and knows the documented ones.
  if (/^[\w+=-]{16,}$/.test(value) && looksRandom(value)) return false;
  const spelt = value.replace(/(?<=[a-z])[@$013](?=[a-z$])/gi, (sign) => LEET[sign] ?? sign);
  if (wordsOf(spelt).some((word) => DESCRIBES.test(word.replace(/\d+$/, ''))) || isUuid(value)) return false;
  return isRealPassword(value) && (!isPublicValue(value) || /^[\p{L}-]+\d*$/u.test(value));
}

function isAssignedPassword({ name, link, quoted, value }: Assignment): boolean {
  const meaning = classifyName(name);
  if (!meaning || meaning === 'weak' || /^(?:OLD)?PWD$/.test(name)) return false;
  // A test's result, and then its name.
  if (name === 'PASS' && !link.includes('=')) return false;
  // Under another secret's name, small letters and dashes are mostly the name of a resource.
  if (meaning === 'secret' && !/[\p{Lu}!@#$%]/u.test(value)) return false;
  // After a mere space, only a flag or a directive has a value. Anything else is prose.
  const isGiven = link.trim() !== '' || /^-|_pass\w*$|^(?:password|requirepass)$/i.test(name);
  if (!isGiven || (!quoted && /\|\||\?\?|\b(?:or|by)\b/.test(link))) return false;
  return isChosenPassword(value);
}

const GROUPS = /[\w.-]{0,20}(?:=|:? +)((?:[a-z]{4} ){3}[a-z]{4})(?=$|[\r\n]| +(?:-|[A-Z_]+=|\S*[@./]))/y;

/** A mail provider's app password is four groups of letters, and `ps` and `env` print it without quotes. */
function appPasswordAt(text: string, keyword: number): Hit[] {
  const [whole = '', value] = matchAt(GROUPS, text, keyword) ?? [];
  if (!value || isMadeUp(value)) return [];
  const label = `${/[\w.-]*$/.exec(textBefore(text, keyword, 40))?.[0]}${whole.slice(0, -value.length)}`;
  // Four short words after "password" may be a sentence.
  const isSetting = /^-|[_=]/.test(label) || (label.includes(':') && wordShare(value) < 0.6);
  const isNamed = classifyName(label) === 'password';
  return isSetting && isNamed ? [hitAt(keyword + whole.length - value.length, value, KIND, 'likely')] : [];
}

/** The keywords of what people choose themselves. Code has `key` and `token` everywhere, and for other things. */
const CHOSEN_FOR = /pass|pw|psw|psk|secret|identified|(?<=(?:api|access|auth|secret|admin|master).?)(?:key|tok)/iy;

/** Passwords that a person may have chosen, beside a secret's name or after a flag that takes one. */
export function findChosenPasswords(text: string, keywords: readonly number[]): Hit[] {
  const named = keywords.filter((at) => matchAt(CHOSEN_FOR, text, at));
  const assigned = [...assignmentsIn(text, named)].filter(isAssignedPassword);
  return [
    ...assigned.map(({ name, value, start }) => ({ ...hitAt(start, value, KIND, 'likely'), name })),
    ...named.flatMap((at) => appPasswordAt(text, at)),
    ...findPasswordFlags(text, isChosenPassword).map((hit) => ({ ...hit, kind: KIND })),
  ];
}
