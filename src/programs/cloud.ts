import { parseOptions } from '../shell/options.ts';
import type { Program } from '../shell/program.ts';
import { copyBetween, namesHost } from './copy.ts';
import { names } from './operands.ts';
import { analyseUnknown } from './unknown.ts';

const VALUES = '--profile --region --endpoint-url --exclude --include --acl --content-type --cache-control --project';

export const cloud: Program = {
  names: names('aws gcloud gsutil rclone'),
  analyse(call) {
    const { operands } = parseOptions(call.args, { values: VALUES });
    const verb = operands.slice(0, 2).findIndex(({ text }) => /^(?:cp|mv|sync|rsync|scp|copy|copyto)$/.test(text));
    return verb < 0 ? analyseUnknown(call) : copyBetween(call, operands.slice(verb + 1), namesHost);
  },
};
