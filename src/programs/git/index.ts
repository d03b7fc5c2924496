import type { Program } from '../../shell/program.ts';

export const gitPrograms: Program[] = [];
