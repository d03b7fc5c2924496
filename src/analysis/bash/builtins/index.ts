import type { Builtin } from '../analysis.ts';
import { controlBuiltins } from './control.ts';
import { folderBuiltins } from './folders.ts';
import { variableBuiltins } from './variables.ts';

export function builtinNamed(name: string): Builtin | undefined {
  return [folderBuiltins, variableBuiltins, controlBuiltins].find((table) => Object.hasOwn(table, name))?.[name];
}
