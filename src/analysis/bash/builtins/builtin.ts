import type { Arg } from '../../../core/effect.ts';
import type { Output } from '../../program.ts';
import type { Shell } from '../analysis.ts';

/** A command that changes the shell itself, and so cannot be a program's module. */
export type Builtin = (args: Arg[], shell: Shell, stdin: Output) => Output | undefined;
