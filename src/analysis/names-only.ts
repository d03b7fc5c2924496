import { basename } from 'node:path';
import type { Read } from '../core/effect.ts';
import { statOf, textIfReadable } from '../lib/files.ts';
import { realPath } from '../lib/paths/paths.ts';
import { isEnvFileName, parseEnvFile } from '../lib/secrets/env-file.ts';
import type { Carrier } from './content.ts';

function hasOneLineValues({ path, where }: Read): boolean {
  if (where || !isEnvFileName(basename(realPath(path)))) return false;
  const text = textIfReadable(path);
  // A file that is there but cannot be read may hold anything.
  if (text === undefined) return !statOf(path);
  const isPlain = (line: string): boolean => /^(?:#|$|(?:export +)?[\w.-]+ *=)/.test(line.trim());
  // A value in quotes may go on in a line that looks like another setting.
  const spansLines = (value: string): boolean => value.includes('\n') && text.replaceAll('\r', '').includes(value);
  return text.split('\n').every(isPlain) && ![...parseEnvFile(text).values()].some(spansLines);
}

/** What is still given away once each line is cut at its `=`: nothing of a plain env file, and all of anything else. */
export function cutToNames({ carries }: Carrier): Carrier {
  return { carries: carries?.filter((content) => content.kind !== 'read' || !hasOneLineValues(content)) };
}
