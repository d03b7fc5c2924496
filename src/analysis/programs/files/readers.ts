import type { Arg } from '../../../core/effect.ts';
import { carriedBy, routeTo } from '../../content.ts';
import { cutToNames } from '../../names-only.ts';
import { flag, inputOf, writeFile } from '../../operands.ts';
import { type Parsed, parseOptions } from '../../options.ts';
import { defineProgram, type Invocation, type Output, type Program } from '../../program.ts';
import { sliceOf } from '../../values.ts';

/** These show what is in their files or their input, in some form. */
const VIEWERS = `less more most bat batcat view vi vim nvim nano emacs ed ex pygmentize highlight glow pv look nl rev od
  xxd hexdump hd strings base64 base32 basenc uuencode fold fmt pr expand unexpand col column paste join comm diff sdiff
  colordiff diff3 delta iconv zcat zless bzcat xzcat gzcat csvlook split json.tool`;

/** These use a file, or tell about it, and show nothing of what is in it. */
const NON_PRINTING = `stat wc file du df tree exa eza lsd chattr lsattr getfacl setfacl xattr fuser cmp rmdir
  md5 md5sum shasum sha1sum sha256sum sha512sum b2sum cksum ssh-add ssh-copy-id ssh-keygen keytool virtualenv venv
  inotifywait fswatch type man locate whereis mdfind`;

const contentOnly = ({ carries }: Output): Output => ({ carries });

/** Whether `cut` keeps only what stands before the `=` of each line. */
const keepsNames = ({ value, has }: Parsed): boolean =>
  value('-d --delimiter')?.text === '=' && value('-f --fields')?.text === '1' && !has('--complement');

/** For programs that print some of the lines of their input. */
function selectLines(call: Invocation): Output | undefined {
  const { operands, value } = parseOptions(call.args, { values: call.program === 'sort' ? '-k -t -o --output' : '' });
  // A count, as in `head -n 5`, is no file.
  const input = inputOf(
    call,
    operands.filter(({ text }) => !/^\+?\d+$/.test(text)),
  );
  const target = value('-o --output');
  if (target) return void writeFile(call, target, contentOnly(input));
  // Of a list of paths, any may be among those that are kept.
  return input.via ? input : contentOnly(input);
}

export const readers: Program[] = [
  defineProgram('cat gcat', (call) => inputOf(call, parseOptions(call.args).operands)),
  defineProgram(VIEWERS, (call) => {
    const { operands, has } = parseOptions(call.args);
    const input = inputOf(call, operands);
    return call.program.endsWith('diff') && has('-q --brief') ? {} : contentOnly(input);
  }),
  defineProgram('head tail sort uniq tac shuf', selectLines),
  defineProgram('cut', (call) => {
    const parsed = parseOptions(call.args, { values: '-b -c -d -f --delimiter --fields' });
    const input = inputOf(call, parsed.operands);
    return keepsNames(parsed) ? cutToNames(input) : contentOnly(input);
  }),
  defineProgram('tr', ({ stdin }) => contentOnly(stdin)),
  defineProgram('envsubst', (call) => ({ carries: carriedBy([call.stdin, { carries: call.secretsIn() }]) })),
  defineProgram(
    'pbcopy xclip xsel wl-copy clip',
    (call) => void routeTo(inputOf(call, parseOptions(call.args, { values: '-s' }).operands), 'copied'),
  ),
  defineProgram('dd', (call) => {
    const operand = (key: string): Arg[] =>
      call.args.filter(({ text }) => text.startsWith(key)).map((arg) => sliceOf(arg, 3));
    const [target] = operand('of=');
    const input = contentOnly(inputOf(call, operand('if=')));
    if (!target) return input;
    if (target.prefix === '/dev/') flag(call, 'disk', [target]);
    writeFile(call, target, input);
    return {};
  }),
  defineProgram(NON_PRINTING, () => ({})),
];
