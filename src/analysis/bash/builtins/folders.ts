import { shellPath } from '../../../lib/paths/paths.ts';
import { parseOptions } from '../../options.ts';
import { literal, unknown } from '../../values.ts';
import type { Builtin, Shell } from '../analysis.ts';
import { variableNamed } from '../variables.ts';

function moveTo(folder: string | undefined, { scope }: Shell): undefined {
  scope.set('OLDPWD', { values: [scope.cwd === undefined ? unknown('$OLDPWD') : literal(shellPath(scope.cwd))] });
  scope.cwd = folder;
}

const cd: Builtin = (args, shell) => {
  const [typed] = parseOptions(args).operands;
  if (typed?.text === '') return undefined;
  const target = typed && typed.text !== '-' ? typed : variableNamed(typed ? 'OLDPWD' : 'HOME', shell).values[0];
  return moveTo(target && shell.analysis.pathOf(target, shell.scope), shell);
};

const pushd: Builtin = (args, shell, stdin) => {
  shell.scope.folderStack = [...shell.scope.folderStack, shell.scope.cwd];
  return args.length > 0 ? cd(args, shell, stdin) : moveTo(undefined, shell);
};

const popd: Builtin = (_, shell) => {
  const { folderStack } = shell.scope;
  shell.scope.folderStack = folderStack.slice(0, -1);
  return folderStack.length > 0 ? moveTo(folderStack.at(-1), shell) : undefined;
};

export const folderBuiltins: Record<string, Builtin> = { cd, pushd, popd };
