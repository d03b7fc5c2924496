import { lazy } from '../../memoize.ts';
import { matchAt } from '../hit.ts';
import { KEYWORD } from '../keywords.ts';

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
  /(?:Q|, (?:_|err))?[\])*]{0,2}[ \t]{0,40}(?:[=!]==?(?= ?Q)|:{1,3}=|[.+]=|(?<!\) ?)=>|:-|<-|[?|]{1,2}=|\|\||\?\?|\?:|:\*\*|:|=| or | is | by )[ \t]{0,40}(?:[>|]-?\r?\n\s{0,40}|\s{1,40}- |&\w{1,40} |\[?\s{0,40}(?=Q)|[\w.[\]:() -]{0,30}(?:bytes?|from|(?:en|de)code|hex|base64|secret|cred|some|ptr|string)\w{0,12}[( ](?=Q))?/,
  // name: Type = "value"
  /(?::? ?[\w&][\w&.<>[\]?| ]{1,24}?|\[\d{0,4}\]) ?= ?(?=Q)/,
  // getenv("NAME", "value"), setPassword("value"), "Bearer " + "value", auth=("user", "value"), a table's next cell
  /(?:Q, ?(?:default ?[=:] ?)?|\(| Q \+|=\(Q[\w.@-]{1,64}Q,| {1,40}\|)\s{0,40}(?=Q)/,
  // let(:name) { "value" }, expect(name).toBe("value")
  /(?:Q\])?\)(?: \{ |\.to(?: eq|Be|Equal)[( ])(?=Q)/,
  // name() { return "value" }, Name { get; set; } = "value", {name, "value"}, -define(NAME, "value")
  /(?:(?:\(\))?[\w :]{0,24}(?:\(\))? (?:\{\s{1,40}return|\{ get;[\w; ]{1,20}\} =|=)|, do:|(?<=(?:\{|define\()\w{1,60}),) (?=Q|<<Q)/,
  // name: NAME and then value: on the next line, <add key="NAME" value="value">, gh secret set NAME --body value
  /(?:Q)?,?\s{1,60}(?:(?:["']|android:)?value["']? ?[:=] ?|(?:--value|--body|-b)[ =])/,
  // A Terraform variable's default
  /" \{[^{}]{0,200}?default {1,20}= /,
  // <name>value</name>, a property list
  /(?:"(?: \w{1,20}="\w{1,20}")?|(?:"|<\/key|<\/name)>\s{0,40}<(?:string|value))?>(?:<!\[CDATA\[|\s{1,40}(?=\S{8,4096}\s{1,40}<\/))?/,
  // #define NAME "value", --name value
  /[ \t]{1,40}/,
];

const SCHEME = /(?:(bearer|basic|bot|oauth|ssws|splunk|[a-z-]{0,20}(?:token|key)) |base64:)?/;
const QUOTED_VALUE = /(?:[^\s"'`\\]{8,4096}|(?:[a-z]{3,8} ){11,23}[a-z]{3,8}|(?:[a-z]{4} ){3}[a-z]{4})(?=[\\"'`])/;
/** It may be `id:secret`, and hold an equals sign. */
const BARE_VALUE =
  /(?:[\da-f]{5,20}:)?(?:(?<=[\w-])={1,2}(?=[\w/.+-])|[^\s"'`\\<>()[\]{},;:|=&]|&(?![\w.-]{1,40}=|&)){8,4096}={0,2}(?![^\s"'`\\<)\]},;&])/;

/** A variable on a line of its own, as `env` prints it. Its value may hold the signs that would end one in code. */
const VARIABLE_LINE =
  /(?<=(?:^|[\s"'>:→+-])[A-Z\d_]{0,40})([A-Z_][A-Z\d_]{1,60})(=|: {1,40})([^\s"'`\\]{12,512})(?<![,;])(?=(?:",?)?\r?$)/my;

const SIGN = /[<>()[\]{},;:|=&]/;
/** An expansion, a call, or the next of several variables. */
const CODE = /^\$[({]|^[\w.:]+[([].*[)\]]$|[;&,][A-Za-z_]{3,}=/;

const pattern = lazy(() => {
  const link = links().map(({ source }) => source.replaceAll('Q', QUOTE.source));
  const quoted = `(?:[bruLN@]|<<)?(${QUOTE.source}){1,3}${SCHEME.source}(${QUOTED_VALUE.source})`;
  const bare = `${SCHEME.source}(${BARE_VALUE.source})`;
  return new RegExp(`((?:${KEYWORD.source})[\\w.-]{0,40})(?![\\w.])(${link.join('|')})(?:${quoted}|${bare})`, 'iy');
});

export function* assignmentsIn(text: string, keywords: readonly number[]): Generator<Assignment> {
  let start = 0;
  for (const at of keywords) {
    // From the last value on, since a value may be a name itself: key="ApiSecret" value="…".
    if (at < start) continue;
    const nameWith = (end = ''): string => `${matchAt(NAME_START, text, at)?.[1]}${end}`;
    const [line, lineName, sign = '', rest = ''] = matchAt(VARIABLE_LINE, text, at) ?? [];
    if (line && SIGN.test(rest) && !CODE.test(rest)) {
      const from = at + line.length - rest.length;
      yield { name: nameWith(lineName), link: sign, quoted: false, scheme: undefined, value: rest, start: from };
    }
    const match = matchAt(pattern(), text, at);
    if (!match) continue;
    const [whole, nameEnd = '', link = '', quote, quotedScheme, quoted, bareScheme, bare = ''] = match;
    const value = quoted ?? bare;
    const from = at + whole.length - value.length;
    // In `key token = "…"`, what looks like a type may be the name.
    start = /^ \w+ ?=/.test(link) ? at + nameEnd.length : from;
    const scheme = quotedScheme ?? bareScheme;
    yield { name: nameWith(nameEnd), link, quoted: quote !== undefined, scheme, value, start: from };
  }
}
