import type { Program, Start } from '../shell/program.ts';
import { lazy } from '../support/lazy.ts';
import { filePrograms } from './files.ts';
import { gitPrograms } from './git/index.ts';
import { printers } from './printing.ts';
import { runLocalScript, shells } from './shells.ts';
import { analyseUnknown } from './unknown.ts';
import { wrappers } from './wrappers.ts';

/** Git's modules ask the repository here, which says nothing of one elsewhere. */
const onlyHere = ({ names, analyse }: Program): Program => ({
  names,
  analyse: (call) => (call.elsewhere ? {} : analyse(call)),
});

const programs = lazy(() => {
  const all: Program[] = [...gitPrograms.map(onlyHere), ...wrappers, shells, ...printers, ...filePrograms];
  return new Map(all.flatMap((program) => program.names.map((name) => [name, program])));
});

export const startProgram: Start = (name, call) =>
  runLocalScript(name, call) ?? (programs().get(call.program)?.analyse ?? analyseUnknown)(call);
