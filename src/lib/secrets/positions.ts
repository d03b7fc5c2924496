import { lazy } from '../memoize.ts';
import { PASSWORD_FLAGS } from './detectors/password-flags.ts';
import { type Hit, hitAt } from './hit.ts';
import { KEYWORD, mayNameSecret } from './keywords.ts';
import { classifyName } from './names.ts';

// What Belay itself writes is masked by position, however weak the value. These patterns work on the text, not on a
// parse: they must also hold inside the quotes of `bash -c`, in JSON, in PowerShell and in a text that was cut short.

const QUOTED = /\\"(?:[^\\\n]|\\[^"\n]){0,999}\\"|'[^'\n]{0,999}'|"(?:[^"\\\n]|\\.){0,999}"/.source;
/** A shell's word. A quote inside it may instead close a string that began earlier, and then ends the word. */
const WORD = `(?:${QUOTED}|["']?(?:[^\\s"'\\\\;&|<>\`]|\\\\[^"\\n]))(?:(?!["'][\\s,;)}])(?:${QUOTED})|[^\\s"'\\\\;&|<>\`]|\\\\[^"\\n]){0,999}`;
const NAME = `(?<![\\w.-])(?<name>[\\w.-]{0,60}?(?:${KEYWORD.source})[\\w.-]{0,40})`;
/** The rest of one command, up to a space. */
const ARGUMENTS = `(?:[ \\t](?:[^\\n;&|]|(?<=\\\\)\\n){0,300}?)??[ \\t]`;
const MEMBER = /(?:this|self|process|os)\./.source;
/** After other flags that end in `key` comes a file or a field's name. */
const KEY_FLAG = '(?:api|access|secret|secret-access|private|account|license|auth)-?key';
const TYPE = /(?:string|str|number|int|bool(?:ean)?|any|unknown|never|undefined|null|nil|none|true|false)\b/.source;
/** The end of a line of YAML or INI, or a header's value. Code, which a linter's report quotes, has more punctuation. */
const PLAIN = `(?!${TYPE}|${MEMBER})(?<value>[^\\s"'(){}[\\],;]{1,999})(?=[ \\t]*(?:$|\\\\n|#)|\\\\?["'])`;
const VALUE = `(?<value>${WORD})`;
const OPERAND = `(?!-)${VALUE}`;
const PRINTED = `\\b(?:echo|printf)(?: -\\w+| ["']?%s(?:\\\\n)?["']?)? ${VALUE} ?\\|[ \\t]*`;
const READS_SECRET =
  '(?:[^\\n;&|]{0,200}(?:--(?:[\\w-]{0,20}(?:pass|token|key|secret)[\\w-]{0,10}stdin|with-token|passphrase-fd)|' +
  '\\b(?:chpasswd|passwd|kinit|cryptsetup|login|secrets? (?:set|put|create|versions add)|env add)\\b)|sudo(?: -\\w+)* -\\w*S\\b)';

interface Position {
  /** Every match holds this. The patterns take far longer to compile than a command takes to mask. */
  hint: RegExp;
  /** It has the group `value`. Where it has the group `name`, that must be a secret's. */
  pattern(): RegExp;
  kind: string;
}

/** The pattern ignores case where its hint does. */
function position(hint: RegExp, source: string, kind = 'named-secret'): Position {
  return { hint, kind, pattern: lazy(() => new RegExp(source, `dgm${hint.flags}`)) };
}

const nameThen = (rest: string): RegExp => new RegExp(`(?:${KEYWORD.source})${rest}`, 'i');

/** The hint of each holds a keyword, so a text without one need not compile any of them. */
const byName = lazy((): Position[] => [
  // NAME=value, --name=value, a query's field, a connection string's field
  position(nameThen('[\\w.-]{0,40}='), `${NAME}=(?![=>]|${MEMBER})${VALUE}`),
  // name: "value", name = 'value', "name" => "value"
  position(nameThen('.{0,90}[:=]'), `${NAME}(?:\\\\?["'])?\\]?[ \\t]{0,40}(?::=?|=>?)[ \\t]{0,40}(?<value>${QUOTED})`),
  // A line of YAML or INI, and a header
  position(
    nameThen('.{0,90}[:=]'),
    `(?:^[ \\t>+-]{0,40}|["']|\\\\n|(?:-H|--header) )${NAME}(?:: ?| {1,40}= {0,40})(?:(?:bearer|basic|bot|[\\w-]{0,12}(?:token|key)) )?${PLAIN}`,
  ),
  // --name value
  position(
    new RegExp(` -[\\w-]{0,60}(?:${KEYWORD.source})`, 'i'),
    `(?<= )(?=--?[a-z])(?!--no-|\\S{0,60}-(?:stdin|fd|env)\\b|--with-token|--secret (?<=pulumi .{0,200})|--(?!${KEY_FLAG} )[\\w-]{0,20}key )${NAME}[ \\t]+${OPERAND}`,
  ),
  // aws configure set NAME value, setx NAME value
  position(
    new RegExp(`\\b(?:set|config|env).{0,200}(?:${KEYWORD.source})`, 'i'),
    `\\b(?:setx?|setenv|config|ENV)(?: -[\\w-]+){0,3} (?!-)(?:\\S{1,80}:)?${NAME}[ \\t]+(?![=-]|(?:in|to|is|and|or|for) )${VALUE}`,
  ),
]);

const bySyntax = (): Position[] => [
  // setPassword("value"), setenv("NAME", "value")
  position(/password\(/i, `(?:set|check|verify|hash|with)_?password\\((?<value>${QUOTED})`),
  position(/(?:set|put)\w{0,20}\(/i, `(?:set|put)\\w{0,20}\\(\\\\?["']${NAME}\\\\?["'], ?(?<value>${QUOTED})`),
  // A line of .netrc, and nmcli's arguments
  position(/ password /, `\\b(?:machine \\S{1,200} login \\S{1,80}|wifi connect ${WORD}) password ${VALUE}`),
  position(
    /cookie|curl/i,
    `(?:\\bcookie: ?|\\bcurl${ARGUMENTS}(?:-b|--cookie) ["']?)(?<value>[\\w.-]{1,80}=(?:[^"'\\s]|(?<=;) ){1,4000})`,
  ),
  position(
    /identified |password/i,
    `\\b(?:identified(?: with \\w+)? by(?: password)?|(?:user|role|login) \\S{1,80}[ \\w]{0,80} password|set password(?: for \\S{1,80})? ?=) ?(?:password)?\\(?(?<value>${QUOTED})`,
  ),
  position(
    /:\/\/\S{1,400}@/,
    '://[^\\s/:?#"\'`<>]{0,128}:(?!\\d{1,5}[/?#])(?<value>[^\\s"`\\\\]{1,256})@(?=[\\w[$.-])',
    'url-password',
  ),
];

/** A program, and the arguments after which its next operand is a secret. */
const BEFORE_OPERAND = {
  mysqladmin: `${ARGUMENTS}password `,
  'redis-cli': `${ARGUMENTS}(?:AUTH|auth) `,
  'vault|bao|cargo': ' (?:login|operator unseal) ',
  'ansible-vault': ' encrypt_string ',
  ngrok: ' (?:config add-)?authtoken ',
  'mc alias set': '(?: \\S{1,200}){3} ',
  'pulumi config set': '(?=[^\\n;&|]{0,300} --secret\\b)(?: --\\w+){0,3} [^\\s-]\\S{0,80}(?: --\\w+){0,3} ',
  'nuget push': `${ARGUMENTS}-k `,
  'plink|pscp|putty': `${ARGUMENTS}-pw `,
  'snmp\\w+': `${ARGUMENTS}-[AXc] `,
  xfreerdp: `${ARGUMENTS}/p:`,
  'net use': `${ARGUMENTS}/user:\\S{1,80} (?!/)`,
  'smbclient|rpcclient': `${ARGUMENTS}(?:-U ?|--user[ =])[^\\s%]{1,80}%`,
  lftp: `${ARGUMENTS}-u [^\\s,]{1,80},`,
  'hash-password': `${ARGUMENTS}(?:--plaintext|-p) `,
  htpasswd: ' -\\w*b\\w*(?: [^\\s;&|>]{1,200}){1,2} ',
  openssl: `(?: passwd(?: -\\w+){0,3} |${ARGUMENTS}(?:-k |pass:))`,
  'rabbitmqctl (?:add_user|change_password)|net user|user-secrets set|wpa_passphrase': ' \\S{1,80} ',
  'ConvertTo-SecureString': '(?: -String)? ',
  'put-parameter|secrets? (?:set|create|put)|(?:create|update|put)-secret(?:-value)?': `${ARGUMENTS}(?:--value|--body|-b|--secret-string)[ =]`,
};

function afterFlag(flag: string, programs: RegExp): Position {
  const afterUser = `["']?[^\\s:"']{0,80}:(?<value>(?<=["'][^\\s"']{0,81})[^"'\\n]{1,999}|${WORD})`;
  // MySQL asks for the password where a space follows the flag.
  const gap = '(?:=|(?<!\\b(?:mysql|mariadb)[^\\n;&|]{0,300}) )?';
  const rest = /^-+u/.test(flag) ? `(?:-[a-zA-Z]{0,5}[uU]|--(?:proxy-)?user)${gap}${afterUser}` : flag + gap + OPERAND;
  return position(programs, programs.source + ARGUMENTS + rest);
}

const ofTools = (): Position[] => [
  ...Object.entries(PASSWORD_FLAGS).map(([flag, programs]) => afterFlag(flag, programs)),
  ...Object.entries(BEFORE_OPERAND).map(([program, rest]) =>
    position(new RegExp(program), `\\b(?:${program})${rest}${OPERAND}`),
  ),
  // Whatever the program, -p straight after a user's name gives a password, unless it gives a port.
  position(
    / -p /,
    ` -[uU] (?<!\\b(?:journalctl|mysql|mariadb)[^\\n;&|]{0,300})[^\\s-]\\S{0,80} -p (?![\\d.:]{1,30}(?:\\s|$))${OPERAND}`,
  ),
  position(
    /sqlplus|expdp|impdp/,
    `\\b(?:sqlplus|expdp|impdp)(?: -\\w+){0,3} ["']?\\w{1,80}/(?<value>[^\\s@"']{1,256})`,
  ),
  // All that goes into a secret store is secret, whatever its name.
  position(
    /secrets set|kv p/,
    ` [\\w.-]{1,80}=(?<! -\\S{1,81})(?<=\\b(?:secrets set|kv (?:put|patch)) [^\\n;&|]{0,400})(?!@)${VALUE}`,
  ),
  position(/put-parameter/, `Value\\\\?": ?(?<=put-parameter [^\\n]{0,400})(?<value>${QUOTED})`),
  position(/--otp/, ` --otp[ =]${OPERAND}`),
  position(
    /base64/,
    `\\b(?:echo|printf)(?: -\\w+)? ["']?[\\w.@-]{1,80}:(?<value>[^\\s"'|]{1,256})["']? ?\\| ?base64(?! -+[dD])`,
  ),
  position(/--from-literal/, `--from-literal[ =]["']?[\\w.-]{1,80}=(?<=\\bsecret [^\\n]{0,400})${VALUE}`),
  position(/(?:echo|printf) .{1,1000}\|/, `${PRINTED}${READS_SECRET}`),
  position(/<<</, `(?=<<<)(?<=${READS_SECRET}[^\\n;&|<]{0,200})<<< ?${VALUE}`),
  position(
    /<<-? ?["']?\w/,
    `(?=<<)(?<=${READS_SECRET}[^\\n;&|<]{0,200})<<-? ?["']?\\w{1,40}["']?\\n(?<value>.{1,999})`,
  ),
];

const positions = lazy(() => [...bySyntax(), ...ofTools()]);

/** A variable or a command's output shows where the secret came from, which is what a log is kept for. */
const SHOWS_NOTHING =
  /^(?:\$(?:env:)?[A-Za-z_]\w*$|\$[({]|%\w+%$|\[(?:belay-redacted:|content\])|(?:true|false|null|[01]|\*+|…|\.{3})?$)/;

function hitOf({ groups = {}, indices }: RegExpExecArray, kind: string): Hit[] {
  const { name, value: written = '' } = groups;
  const meaning = name === undefined ? 'secret' : classifyName(name);
  // `key=value` and `--auth basic` are everywhere, and PWD is the working folder.
  if (!meaning || /^(?:-*(?:key|auth)|(?:OLD)?PWD)$/.test(name ?? '')) return [];
  const [, quote = '', value = written] = /^(\\?["'])(.*)\1[),]*$/.exec(written) ?? [];
  const start = (indices?.groups?.value?.[0] ?? 0) + quote.length;
  return SHOWS_NOTHING.test(value) ? [] : [hitAt(start, value, kind, 'likely')];
}

/** What stands where a secret would: under a secret's name, after a password flag, in a URL, a header, SQL or a pipe. */
export function findByPosition(text: string): Hit[] {
  return [...(mayNameSecret(text) ? byName() : []), ...positions()]
    .filter(({ hint }) => hint.test(text))
    .flatMap(({ pattern, kind }) => [...text.matchAll(pattern())].flatMap((match) => hitOf(match, kind)));
}
