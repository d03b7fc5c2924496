import { posix } from 'node:path';
import { pathInProject } from '../lib/paths/globs.ts';
import type { Context } from './context.ts';

const TEST_FOLDER = /(?:^|[/_.-])(?:tests?|specs?|e2e|fixtures?|test_?data|mocks?)(?:[/_.-]|$)/i;
/** Names that mean the same to a shell, to a slash command and as a glob. */
const PLAIN = /^[\w.][\w@. /-]*$/;

/** The command that allows a file's whole folder. It is offered only where the path suggests test data. */
export function allowFolderCommand(file: string, { place, host }: Context): string | undefined {
  const folder = posix.dirname(pathInProject(file, place) ?? '');
  if (!TEST_FOLDER.test(folder) || !PLAIN.test(folder)) return undefined;
  return host.command(`allow --path ${folder.includes(' ') ? `"${folder}/"` : `${folder}/`}`);
}
