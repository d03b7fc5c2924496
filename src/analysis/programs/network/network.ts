import { basename } from 'node:path';
import type { Arg, Download } from '../../../core/effect.ts';
import { inputOf, readFile, sendContent, withoutLoaded, writeFile } from '../../operands.ts';
import { parseOptions } from '../../options.ts';
import { defineProgram, type Invocation, type Output, type Program } from '../../program.ts';
import { literal, sliceOf } from '../../values.ts';
import { noteRequest } from '../services/requests.ts';

const CURL_DATA = '-d -F --data --data-ascii --data-binary --data-urlencode --json --form';
const CURL = {
  values: `${CURL_DATA} -T --upload-file -o --output -H --header -u --user -X --request -A -b -c -D -e -E -K -m -w -x
    --data-raw --form-string --key --cert --cacert --netrc-file --config --retry --max-time --connect-timeout --proto
    --url --write-out --cookie --cookie-jar --user-agent --resolve --proxy --retry-delay --aws-sigv4 --oauth2-bearer`,
};
const WGET = { values: '-O -o -P -T -t -U --output-document --post-file --body-file --post-data --header --method' };

/** The response, printed or saved. */
function receive(call: Invocation, target: Arg | undefined): Output {
  const download: Download = { kind: 'download', to: 'used' };
  call.emit(download);
  const content = { carries: [download] };
  if (!target || target.text === '-' || target.text === '/dev/stdout') return content;
  writeFile(call, target, content);
  return {};
}

function remoteName(operands: readonly Arg[]): Arg | undefined {
  const url = operands.find(({ text }) => text.includes('://')) ?? operands[0];
  return url && literal(basename(url.text.replace(/[?#].*/s, '')));
}

/** The file in `@file`, `name=@file;type=...` or `name=<file`. */
function attachedFile(data: Arg): Arg[] {
  const start = /^(?:[\w.[\]-]*:?=?)[@<]/.exec(data.text)?.[0].length;
  const file = start ? sliceOf(data, start) : undefined;
  return file ? [{ ...file, text: file.text.replace(/;.*/s, '') }] : [];
}

function upload(call: Invocation, files: readonly Arg[], bodies: readonly Arg[]): void {
  for (const file of files) sendContent(call, readFile(call, file));
  // One value that was picked out of a file, such as an API key, is being used.
  const wholeFiles = bodies.filter(({ text }) => !/\b(?:grep|rg|sed|awk|cut|jq|yq)\b/.test(text));
  for (const body of wholeFiles) sendContent(call, withoutLoaded(call, body));
}

export const network: Program[] = [
  defineProgram('curl', (call) => {
    const { operands, values, value, has } = parseOptions(call.args, CURL);
    const bodies = [...values(`${CURL_DATA} --data-raw`), ...operands];
    upload(call, [...values(CURL_DATA).flatMap(attachedFile), ...values('-T --upload-file')], bodies);
    for (const url of [...operands, ...values('--url')]) noteRequest(call, value('-X --request')?.text, url.text);
    const local = operands.find(({ text }) => text.startsWith('file://'));
    if (local) return readFile(call, sliceOf(local, 'file://'.length));
    return receive(call, has('-O --remote-name') ? remoteName(operands) : value('-o --output'));
  }),
  defineProgram('wget', (call) => {
    const { operands, values, value } = parseOptions(call.args, WGET);
    upload(call, values('--post-file --body-file'), values('--post-data'));
    for (const url of operands) noteRequest(call, value('--method')?.text, url.text);
    return receive(call, value('-O --output-document') ?? remoteName(operands));
  }),
  defineProgram('http https xh xhs curlie', (call) => {
    const { operands, value } = parseOptions(call.args, { values: '-o -a --output --auth --cert --cert-key' });
    noteRequest(call, operands[0]?.text, operands[1]?.text ?? '');
    upload(call, [literal('-'), ...operands.flatMap(attachedFile)], operands);
    return receive(call, value('-o --output'));
  }),
  defineProgram('nc ncat netcat socat telnet sendmail', (call) => {
    sendContent(call, call.stdin);
    return receive(call, undefined);
  }),
  defineProgram('mail mailx mutt', (call) => {
    const attachments = parseOptions(call.args, { values: '-a -A -s' }).values('-a -A');
    return void sendContent(call, inputOf(call, [literal('-'), ...attachments]));
  }),
];
