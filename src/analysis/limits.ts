import { MEGABYTE } from '../lib/limits.ts';

/** How much one call may hold. docs/limits.md states the same numbers. */
export const LIMITS = {
  /** The length of a command, a script, or a value built in one. */
  characters: 16 * MEGABYTE,
  /** Commands, counting each iteration of a loop and each call of a function. */
  commands: 200_000,
  /** Past this many commands, loops in scripts, recursion and repeated scripts are followed less exactly. */
  exactCommands: 2_000,
  /** Past this many items, the body of a loop that only reads is judged once. */
  exactItems: 500,
  /** Past this many exported variables, a run does not note them, and an approval covers only the exact command. */
  exactExports: 32,
  /** Substitutions, blocks, functions and wrappers inside each other. */
  nesting: 200,
  /** Scripts that run scripts. */
  scripts: 32,
  /** The words that one word may expand to. */
  words: 100_000,
  /** Where the values that a word's variables may have combine in more ways, the later ones count as unknown. */
  alternatives: 64,
  /** A longer list of words, from a file or a command, counts as unknown. */
  listCharacters: 50_000,
  /** The folder entries that one glob, `find` or search may look at. */
  entries: 500_000,
};
