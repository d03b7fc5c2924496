import { lazy } from '../../memoize.ts';
import { matchAt } from '../hit.ts';
import { KEYWORD, keywordsIn } from '../keywords.ts';

/** A literal that is given to a name which holds a word such as `password`. */
export interface Assignment {
  name: string;
  /** What stands between the two, without the value's opening quote. */
  link: string;
  quoted: boolean;
  /** `Bearer` and the like, in front of the value. */
  scheme: string | undefined;
  value: string;
  start: number;
}

const NAME_START = /(?<=(\b(?:api|secret|access) |checksum\/|(?<!\\)[\w.-]{0,40}|))/iy;
const QUOTE = /\\?["'`]/;

/** The syntaxes that give a value to a name. `Q` stands for a quote. */
const links = (): RegExp[] => [
  // name = value, name: value, env.NAME || value; perhaps on the next line, or inside []byte(…) or the like
  /(?:Q)?[\])*]{0,2}[ \t]{0,40}(?::{1,3}=|[.+]=|(?<!\) ?)=>|:-|<-|[?|]{1,2}=|\|\||\?\?|\?:|:\*\*|:|=| or | is | by )[ \t]{0,40}(?:[>|]-?\r?\n\s{0,40}|\s{1,40}- (?=basic |bearer )|\s{1,40}(?=Q)|[\w.[\]:() -]{0,30}(?:bytes?|from|encode|secretstr|string)[( ](?=Q))?/,
  // name: Type = "value"
  /(?::? ?[\w&][\w&.<>[\]?| ]{1,24}?|\[\d{0,4}\]) ?= ?(?=Q)/,
  // getenv("NAME", "value"), setPassword("value"), "Bearer " + "value", auth=("user", "value"), a table's next cell
  /(?:Q, ?(?:default ?[=:] ?)?|\(| Q \+|=\(Q[\w.@-]{1,64}Q,| {1,40}\|)\s{0,40}(?=Q)/,
  // name: NAME and then value: on the next line, <add key="NAME" value="value">, gh secret set NAME --body value
  /(?:Q)?,?\s{1,60}(?:["']?value["']? ?[:=] ?|(?:--value|--body|-b)[ =])/,
  // A Terraform variable's default
  /" \{[^{}]{0,200}?default {1,20}= /,
  // <name>value</name>, a property list
  /(?:"|<\/key>\s{0,40}<string)?>(?:\s{1,40}(?=\S{8,4096}\s{1,40}<\/))?/,
  // #define NAME "value", --name value
  /[ \t]{1,40}/,
];

const SCHEME = /(?:(bearer|basic|bot|oauth|ssws|splunk|[a-z-]{0,20}(?:token|key)) |base64:)?/;
const QUOTED_VALUE = /(?:[^\s"'`\\]{8,4096}|(?:[a-z]{3,8} ){11,23}[a-z]{3,8})(?=[\\"'`])/;
/** It may be `id:secret`, and hold an equals sign. */
const BARE_VALUE =
  /(?:[\da-f]{5,20}:)?(?:=(?=\w)(?<=\w=)|[^\s"'`\\<>()[\]{},;:|=&]|&(?![\w.-]{1,40}=|&)){8,4096}={0,2}(?![^\s"'`\\<)\]},;&])/;

const pattern = lazy(() => {
  const link = links().map(({ source }) => source.replaceAll('Q', QUOTE.source));
  const quoted = `[bru@]?(${QUOTE.source}){1,2}${SCHEME.source}(${QUOTED_VALUE.source})`;
  const bare = `${SCHEME.source}(${BARE_VALUE.source})`;
  return new RegExp(`((?:${KEYWORD.source})[\\w.-]{0,40})(?![\\w.])(${link.join('|')})(?:${quoted}|${bare})`, 'iy');
});

export function* assignmentsIn(text: string, bytes: Uint8Array): Generator<Assignment> {
  let start = 0;
  for (const at of keywordsIn(text, bytes)) {
    // From the last value on, since a value may be a name itself: key="ApiSecret" value="…".
    const match = at >= start && matchAt(pattern(), text, at);
    if (!match) continue;
    const [whole, nameEnd, link = '', quote, quotedScheme, quoted, bareScheme, bare = ''] = match;
    const value = quoted ?? bare;
    start = at + whole.length - value.length;
    const name = `${matchAt(NAME_START, text, at)?.[1]}${nameEnd}`;
    yield { name, link, quoted: quote !== undefined, scheme: quotedScheme ?? bareScheme, value, start };
  }
}
