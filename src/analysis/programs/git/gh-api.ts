import type { Arg } from '../../../core/effect.ts';
import { readFile, sendContent } from '../../operands.ts';
import { parseOptions } from '../../options.ts';
import type { Invocation } from '../../program.ts';
import { literal, sliceOf } from '../../values.ts';
import { nameOf } from './arguments.ts';
import { noteForgeRequest } from './forge-request.ts';

const VALUES = `-X --method -f --raw-field -F --field -H --header -q --jq -t --template -p --preview --input --hostname --cache`;

export function ghApi(call: Invocation, args: Arg[]): undefined {
  const { operands, has, value, values } = parseOptions(args, { values: VALUES });
  const fields = values('-f --raw-field -F --field');
  const attached = values('-F --field')
    .filter(({ text }) => /^[^=]*=@/.test(text))
    .map((arg) => sliceOf(arg, arg.text.indexOf('=@') + 2));
  const files = [...attached, ...values('--input')].map((file) => readFile(call, file));
  for (const content of [...fields, ...files]) sendContent(call, content, true);

  const method = value('-X --method')?.text.toUpperCase() ?? (fields.length > 0 || has('--input') ? 'POST' : 'GET');
  const endpoint = nameOf(operands[0] ?? literal(''))
    .replace(/\?.*/, '')
    .replace(/%2f/gi, '/');
  if (method === 'GET' || method === 'HEAD') return;
  const parts = [...files.map(({ text }) => text ?? ''), ...fields.map(nameOf)];
  noteForgeRequest(call, { method, endpoint, parts });
}
