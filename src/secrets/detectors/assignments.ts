import { lazy } from '../../support/lazy.ts';
import { textBefore } from '../hit.ts';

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

const KEYWORD = /pass|pwd|_pw|secret|token|key|cred|auth|bearer|_pat|identified/i;

const pattern = lazy(() => {
  const quote = String.raw`\\?["'\`]`;
  const closing = String.raw`(?:${quote})?[\])]{0,2}`;
  const type = String.raw`(?::? ?[\w&][\w&.<>[\]?| ]{1,24}?|\[\d{0,4}\])?`;
  const operator = String.raw`(?::=|=>|:-|<-|[?|]{1,2}=|\|\||\?\?|\?:|:|=| or | is | by )`;
  const conversion = String.raw`(?:[\w.[\]:() -]{0,30}(?:bytes?|from|encode|secretstr|string)[( ](?=${quote}))?`;
  const links = [
    // name = value, in any language, and with a fallback: env.NAME || value
    String.raw`${closing}[ \t]{0,40}${operator}[ \t]{0,40}(?:[>|]-?\s{1,40}|\s{1,40}(?=${quote}))?${conversion}`,
    `${type} ?= ?(?=${quote})`,
    // getenv("NAME", "value"), setPassword("value")
    String.raw`(?:${quote}, ?(?:default ?[=:] ?)?|\()\s{0,40}(?=${quote})`,
    // - name: NAME, then value: on the next line; <add key="NAME" value="value">; a Terraform variable
    String.raw`(?:${quote})?,?\s{1,60}["']?value["']? ?[:=] ?`,
    String.raw`" \{[^{}]{0,200}?default {1,20}= `,
    // <name>value</name>, a property list
    String.raw`(?:"|</key>\s{0,40}<string)?>`,
    // gh secret set NAME --body value
    `(?:${quote})? (?:--value|--body|-b)[ =]`,
    // #define NAME "value", --name value
    String.raw`[ \t]{1,40}`,
  ];
  const quoted = String.raw`[^\s"'\`\\]{8,4096}(?=[\\"'\`])`;
  const bare = String.raw`(?:[^\s"'\`\\<>()[\]{},;:|=&]|&(?![\w.-]{1,40}=|&)){8,4096}={0,2}(?![^\s"'\`\\<)\]},;&])`;
  const scheme = '(?:(bearer|token|basic|bot) )?';
  return new RegExp(
    String.raw`(?:${KEYWORD.source})[\w.-]{0,40}(?![\w.])(${links.join('|')})(?:[bru@]?(${quote}){1,2}${scheme}(${quoted})|${scheme}(${bare}))`,
    'gi',
  );
});

export function assignmentsIn(text: string): Assignment[] {
  if (!KEYWORD.test(text)) return [];
  return [...text.matchAll(pattern())].map((match) => {
    const [whole, link = '', quote, quotedScheme, quoted, bareScheme, bare = ''] = match;
    const value = quoted ?? bare;
    const head = /(?<!\\)[\w.-]*$/.exec(textBefore(text, match.index, 40))?.[0];
    const name = `${head}${/^[\w.-]*/.exec(whole)?.[0]}`;
    const start = match.index + whole.length - value.length;
    return { name, link, quoted: quote !== undefined, scheme: quotedScheme ?? bareScheme, value, start };
  });
}
