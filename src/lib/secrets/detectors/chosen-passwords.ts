import { type Hit, hitAt, matchAt, textBefore } from '../hit.ts';
import { classifyName } from '../names.ts';
import { isMadeUp, isRealPassword } from '../placeholders.ts';
import { isPublicValue, isUuid } from '../public-values.ts';
import { wordShare } from '../randomness.ts';
import { type Assignment, assignmentsIn } from './assignments.ts';
import { findPasswordFlags } from './password-flags.ts';

// A password that a person chose is not random, so it is known by its place and by the shapes that people use. Stopping
// a call for one would be wrong too often, so only redaction looks for them.

const KIND = 'password';

/** Words that say that a value is for tests or for this machine, or that it is the name of something else. */
const DESCRIBES =
  /pass|pwd|secret|token|hash|test|demo|dev(?!i)|local|temp|wrong|valid|correct(?!.?horse)|admin|root|guest|user|default|secure|sha\d|base\d|bytes?\d|utf|int\d|argon|crypt|postgres|sql|redis|mongo/i;
/** Letters with a number or a sign among them: `Sommer2026!`, `k1tty$cat`. */
const MIXED = /^(?=.*\p{L}{3})(?=.*[\d!@#$%^&*?+])[\p{L}\d!@#$%^&*?+=~_.-]+$/u;
/** Several words, or the groups of an app password. */
const PHRASE = /^(?:\p{L}{3,10}(?:-\p{L}{3,10}){3,7}|(?:[a-z]{4} ){3}[a-z]{4})$/u;
/** A variable, a member, a pointer, an optional type, a mail address, a pattern or a package's version. */
const CODE =
  /^[!@$&*#%^?+~.-]|^[\p{L}_][\p{L}\d_]*[?!]?\.[\p{L}_]|^[\p{L}_]+\d?[?!*&]$|^\p{Ll}+(?:\p{Lu}\p{Ll}+|_\p{Ll}+)*_?\d$|^[A-Z\d]+(?:_[A-Z\d]+)+$|@[\w-]+\.|\.[*+]|\d\.\d/u;

function isChosenPassword(value: string): boolean {
  if (value.length > 64 || !(PHRASE.test(value) || (MIXED.test(value) && !CODE.test(value)))) return false;
  const letters = value.replace(/[@$013]/g, (sign) => ({ '@': 'a', $: 's', 0: 'o', 1: 'i', 3: 'e' })[sign] ?? sign);
  if (DESCRIBES.test(value) || /pass|secret|test/i.test(letters) || isUuid(value)) return false;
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

/** Passwords that a person may have chosen, beside a secret's name or after a flag that takes one. */
export function findChosenPasswords(text: string, keywords: readonly number[]): Hit[] {
  const named = keywords.filter((at) => matchAt(/pass|pw|psw|psk|secret|key|tok|cred|identified/iy, text, at));
  const assigned = [...assignmentsIn(text, named)].filter(isAssignedPassword);
  return [
    ...assigned.map(({ name, value, start }) => ({ ...hitAt(start, value, KIND, 'likely'), name })),
    ...named.flatMap((at) => appPasswordAt(text, at)),
    ...findPasswordFlags(text, isChosenPassword).map((hit) => ({ ...hit, kind: KIND })),
  ];
}
