import { parse } from 'unbash';

let last: { listing: string; env: NodeJS.ProcessEnv } | undefined;

/** The environment that a shell has listed with `export -p`, which takes no process. */
export function exportedVariables(listing: string): NodeJS.ProcessEnv {
  if (listing === last?.listing) return last.env;
  const env: NodeJS.ProcessEnv = {};
  for (const { command } of parse(listing).commands) {
    for (const word of command.type === 'Command' ? command.suffix : []) {
      if (word.type === 'Assignment' && word.name && word.value?.type === 'Word') env[word.name] = word.value.value;
    }
  }
  last = { listing, env };
  return env;
}
