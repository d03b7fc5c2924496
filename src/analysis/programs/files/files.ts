import { likelyPath, removeFiles, writeFile } from '../../operands.ts';
import { parseOptions } from '../../options.ts';
import { defineProgram, type Program } from '../../program.ts';
import { NO_OUTPUT } from '../../values.ts';

export const filePrograms: Program[] = [
  defineProgram('tee sponge', (call) => {
    const { operands, has } = parseOptions(call.args);
    for (const file of operands) writeFile(call, file, call.stdin, has('-a --append'));
    return call.program === 'tee' ? call.stdin : NO_OUTPUT;
  }),
  defineProgram('rm grm unlink srm', (call) => {
    const { operands, has } = parseOptions(call.args, { flags: '--recursive --force --help --version' });
    return has('--help --version') ? {} : removeFiles(call, operands, has('-r -R --recursive'));
  }),
  defineProgram('rimraf del-cli del premove trash trash-put', (call) =>
    removeFiles(call, parseOptions(call.args).operands, true),
  ),
  defineProgram('touch truncate', (call) => {
    for (const file of parseOptions(call.args, { values: '-d -r -s -t --date --size --reference' }).operands) {
      const path = likelyPath(call, file);
      if (path) call.write(path, NO_OUTPUT, { append: call.program === 'touch' });
    }
    return NO_OUTPUT;
  }),
];
