import { wordsOf } from './names.ts';
import { looksRandom } from './randomness.ts';

// A setting is plain because its name and its value are both of a kind that is known to be harmless. That the scanner
// finds nothing in a value says nothing, since a person's password can look like anything.

/** What may be shown of a setting's value. */
export interface PlainView {
  shown: string;
  /** The parts of a URL that may be secret: its user and password, and a path or query that is more than a few words. */
  hidden: string;
}

type Viewer = (value: string) => PlainView | undefined;

const NAMES_SECRET =
  /pass|pwd?$|psw|secret|token|cred|hook|keys?$|salt|pepper|^(?:o?auth\w*(?<!or)|authorization|bearer|pat|psk|pin|otp|seed|mnemonic|dsn|sig|signature|signed|signing|cert|licen[cs]e)$/;

/** A word or a version, in small letters or in capitals. A word with a year or `123` after it is how people make a password. */
const PART = /^(?:[a-z]{1,24}\d{0,2}|[A-Z]{1,12}\d{0,2}|[A-Z][a-z]{1,15}|\d{1,2}[a-zA-Z]{0,4})$/;
/** A model's name has sizes and dates too: `Qwen2.5-72B`, `8x7b`, `20250929`. */
const MODEL_PART =
  /^(?:(?:[A-Z]?[a-z]{1,12}|[A-Z]{1,6}){1,3}\d?|\d{1,4}[a-zA-Z]{0,2}|20\d{6}|\dx\d\d?[bB]|[qQeEaA]\d{1,2}[bB]?)$/;
const NUMBER = /^\d{1,5}$/;

function isMadeOf(part: RegExp, separator: RegExp, value: string): boolean {
  const parts = value.split(separator).filter(Boolean);
  return parts.every((each) => part.test(each) && !looksRandom(each));
}

const isWord = (value: string): boolean =>
  value.length <= 24 && value.split(/[-_]/).length <= 3 && isMadeOf(PART, /[-_./,]/, value);

function isHost(value: string): boolean {
  if (/^(?:\d{1,3}(?:\.\d{1,3}){3}|\[[\da-f:]{2,39}\]|::1?)$/.test(value)) return true;
  // Some services put a token into the host's name.
  return /^[a-z][a-z\d._-]{0,79}$/.test(value) && isMadeOf(PART, /[-_.]/, value);
}

const whole =
  (isSafe: (value: string) => boolean): Viewer =>
  (value) =>
    isSafe(value) ? { shown: value, hidden: '' } : undefined;

/** A mistyped `://` passes, since that is what the agent may have come to fix. With an `@` further on, the host is in doubt. */
const ADDRESS = /^([a-z][a-z\d+:]{1,30}?:?\/{1,3})?([^\s/?#@]*@)?(\[[^\]]*\]|[^\s/?#@:]+)(:\d{1,5})?([/?#][^\s@]*)?$/;

const address: Viewer = (value) => {
  const [, scheme = '', login = '', host = '', port = '', rest = ''] = ADDRESS.exec(value) ?? [];
  if (/^(?:sqlite3?(?:\+\w+)?|file):[./]/.test(value))
    return { shown: `${value.replace(/:.*/, '')}:…`, hidden: /[?@]/.test(value) ? value : '' };
  if (!isHost(host) || (scheme && !/^(?:[a-z]+\d?[+:]?){1,3}\/+$/.test(scheme)) || (login && !scheme)) return undefined;
  const isPlainPath = rest.length <= 40 && rest === rest.toLowerCase() && isMadeOf(PART, /[-_./]/, rest);
  const shown = `${scheme}${login && '…@'}${host}${port}${rest.length > 1 ? '/…' : rest.replace(/[?#]/, '')}`;
  return { shown, hidden: login + (isPlainPath ? '' : rest) };
};

const isSwitch = (value: string): boolean => /^(?:true|false|yes|no|on|off|[01]|\*)$/i.test(value);

/** By the last word of a name. */
const KINDS: [RegExp, Viewer][] = [
  [/^(?:port|timeout)$/, whole((value) => NUMBER.test(value))],
  [/^(?:host|hostname|domain)$/, (value) => whole(isHost)(value) ?? address(value)],
  [
    /^(?:url|uri|endpoint|origin)$/,
    (value) => (/[.:/]|^localhost$/.test(value) ? address(value) : whole(isSwitch)(value)),
  ],
  [/^(?:enabled|disabled)$/, whole(isSwitch)],
  [
    /^(?:env|environment|mode|level|region|provider|driver|debug|locale|timezone|tz|protocol|scheme)$/,
    whole((value) => isSwitch(value) || isWord(value)),
  ],
  [/^model$/, whole((value) => value.length <= 60 && isMadeOf(MODEL_PART, /[-_./:]/, value))],
];

/** What may be shown of a setting. Undefined unless it is of a kind that is known to be harmless. */
export function plainView(name: string, value: string): PlainView | undefined {
  const words = wordsOf(name).map((word) => word.replace(/\d+$/, ''));
  if (value.length > 2000 || words.some((word) => NAMES_SECRET.test(word))) return undefined;
  return KINDS.find(([kind]) => kind.test(words.at(-1) ?? ''))?.[1](value);
}

/** Whether no part of a setting's value can be a secret. */
export const isPlainSetting = (name: string, value: string): boolean =>
  value === '' || plainView(name, value)?.hidden === '';
