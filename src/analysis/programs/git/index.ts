import type { Program } from '../../program.ts';
import { gh } from './gh.ts';
import { git } from './git.ts';

export const gitPrograms: Program[] = [git, gh];
