import { basename, dirname } from 'node:path';
import type { Context } from '../../core/context.ts';
import type { Effect, Run, Typed, Write } from '../../core/effect.ts';
import type { Match, Rule } from '../../core/rule.ts';
import { shownFrom, statOf } from '../../lib/files.ts';
import { askGit } from '../../lib/git/query.ts';
import { memoize } from '../../lib/memoize.ts';
import { markersIn } from '../../lib/secrets/markers.ts';
import { kindsOf } from '../../lib/secrets/wording.ts';
import { changeOf, isTextWrite } from '../../workspace/text-writes.ts';
import { hasRedacted, seenValues } from './memory.ts';

function gainsMarker(write: Write): boolean {
  // The added text is at hand, while the whole may take a read of the file.
  if (markersIn(write.added ?? '').length === 0) return false;
  const { before, after, isWhole } = changeOf(write);
  return markersIn(after).length > (isWhole ? markersIn(before()).length : 0);
}

/** Whether a program gets a marker for more than printing it, searching for it or starting a program that does. */
function isHandedOn(literals: string[], effects: Effect[]): boolean {
  const wordsOf = ({ args }: Run): string => args.map(({ text }) => text).join(' ');
  const runs = effects.filter((effect) => effect.kind === 'run').filter((run) => markersIn(wordsOf(run)).length > 0);
  const harmless = runs.filter(({ args }) => args.every(({ text }) => literals.includes(text)));
  const wraps = (run: Run): boolean => harmless.some(({ program }) => wordsOf(run).split(/\W/).includes(program));
  return runs.some((run) => !harmless.includes(run) && !wraps(run));
}

/** After `exec > file` all that is printed goes to the file, and `rg --replace` puts its argument in its output. */
function divertsLiterals(effect: Effect): boolean {
  if (effect.kind !== 'run' || effect.isShown) return false;
  const { program, args } = effect;
  if (program === 'rg') return args.some(({ text }) => /^(?:-[a-zA-Z]*r|--replace)/.test(text));
  return program === 'exec' && args.length === 0;
}

/** Any program can write a file, so a marker that is handed to one counts unless Belay knows what is done with it. */
function matchOfTyped({ text, into, literals = [] }: Typed, effects: Effect[]): Match | undefined {
  const typed = markersIn(text).length;
  if (typed === 0) return undefined;
  // Each marker needs an excuse of its own. One that is written to a file on this machine is judged as that write.
  const writes = effects.filter(isTextWrite).filter(({ added = '' }) => markersIn(added).length > 0);
  const written = writes.flatMap(({ added = '' }) => markersIn(added)).length;
  const printed = effects.some(divertsLiterals) ? 0 : markersIn(literals.join(' ')).length;
  const isExcused = typed <= printed + written && writes.every(({ where }) => where === undefined);
  if (isExcused && (written > 0 || !isHandedOn(literals, effects))) return undefined;
  return {
    what: `This ${into} would use a redaction marker as if it were the value`,
    action: into === 'request' ? 'ask' : 'deny',
  };
}

/** One call may write thousands of files. */
const hasRedactedBefore = memoize(hasRedacted);

/** An agent that rewrites a file from a redacted reading may leave the value out, and nobody would notice. */
function matchOfRewrite(write: Write, context: Context): Match | undefined {
  if (!hasRedactedBefore(context) || !statOf(write.path)) return undefined;
  const { place, secrets } = context;
  const { before, after, isWhole } = changeOf(write);
  if (!isWhole || after !== write.added) return undefined;
  const found = secrets()
    .scanStrictly(before(), write.path)
    .filter(({ excusedAs }) => !excusedAs);
  const held = found.filter(({ certain, fingerprint }) => certain || !seenValues(context).includes(fingerprint));
  if (held.length === 0) return undefined;
  const folder = { cwd: dirname(write.path), env: place.env };
  const committed = askGit(folder, ['cat-file', 'blob', `HEAD:./${basename(write.path)}`]) ?? '';
  const kept = new Set(
    [after, committed].flatMap((text) => secrets().scanStrictly(text)).map(({ fingerprint }) => fingerprint),
  );
  const lost = held.filter(({ fingerprint }) => !kept.has(fingerprint));
  if (lost.length === 0) return undefined;
  return {
    what: `This would delete a redacted value that is not committed: ${kindsOf(lost)} in ${shownFrom(place.project, write.path)}`,
    action: 'ask',
    instead: 'Unless the user has it elsewhere, keep it: edit the text around it.',
  };
}

// In two parts, so that Belay's own source can be edited under Belay.
const MARKER = ['[belay-redacted', 'github-token]'].join(':');

export const markerRule: Rule = {
  id: 'keep-value',
  action: 'deny',
  reason:
    'Writing a redaction marker to a file destroys the real value. Rewriting a file without the value asks first.',
  instead:
    'The marker stands for a real value that you cannot see. Edit the text around it, or move its line with a command such as sed or mv.',
  examples: {
    stops: [
      { tool: 'Write', input: { file_path: 'src/github.ts', content: `const token = '${MARKER}';` } },
      `echo 'token: ${MARKER}' > config.yml`,
    ],
    passes: [`grep -rnF '${MARKER}' src`],
  },
  match(effect, context, call) {
    if (effect.kind === 'typed') return matchOfTyped(effect, call.effectsWithRemoteFiles());
    if (!isTextWrite(effect)) return undefined;
    if (gainsMarker(effect))
      return `This would write a redaction marker to ${shownFrom(context.place.project, effect.path)}`;
    return matchOfRewrite(effect, context);
  },
};
