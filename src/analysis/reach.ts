import { homedir } from 'node:os';
import type { Effect, Run } from '../core/effect.ts';
import { installedHooks } from '../lib/git/hooks.ts';
import { lazy } from '../lib/memoize.ts';
import { orUndefined } from '../lib/values.ts';
import { configAt } from './git/site.ts';
import { byName } from './handlers.ts';

/** Which files a call may change: none, only those that its effects name, or any. */
export type Reach = 'none' | 'named' | 'anywhere';

interface Writes {
  reach: 'none' | 'named';
  /** Arguments, joined by line feeds, with which the program may write anywhere after all. */
  unless?: RegExp;
  /** The only arguments with which it does not. */
  only?: RegExp;
}

const GIT_READS = `add annotate blame branch cat-file check-attr check-ignore count-objects describe diff diff-files
  diff-index diff-tree fetch for-each-ref grep help log ls-files ls-remote ls-tree merge-base name-rev push reflog remote
  rev-list rev-parse shortlog show show-ref status symbolic-ref tag version stash\\n(?:list|show) worktree\\nlist`;

/** A program that is not listed may write anywhere. A wrapper is listed because the command inside is a run of its own. */
const PROGRAMS = lazy(() =>
  byName<Writes>([
    [
      `: [ test true false echo printf pwd ls dir cat head tail wc cut tr nl tac rev od hexdump strings fold fmt column
      paste join comm diff cmp stat file du df basename dirname realpath readlink which whereis type whoami id groups
      hostname uname date cal uptime nproc free ps pgrep lsof printenv seq expr sleep wait kill mkdir rmdir grep egrep
      fgrep ag jq md5 md5sum shasum sha1sum sha256sum sha512sum cksum zcat bat eza set unset export shift read
      command timeout nice get-childitem get-content get-item get-location select-string test-path write-output
      write-host select-object measure-object`,
      { reach: 'none' },
    ],
    ['rg', { reach: 'none', unless: /^--pre\b/m }],
    ['tree sort base64', { reach: 'none', unless: /^(?:-\w*o|--o)/m }],
    ['uniq', { reach: 'none', only: /^(?:-\w+\n?)*$/ }],
    ['find', { reach: 'none', unless: /^-(?:delete|exec|ok|fprint|fls)/m }],
    ['fd fdfind', { reach: 'none', unless: /^(?:-\w*[xX]|--exec)/m }],
    ['awk gawk mawk', { reach: 'none', unless: /[>|]|system|^-[fi]|^--/m }],
    [
      'git',
      {
        reach: 'none',
        only: new RegExp(`^(?:--no-pager\\n|-C\\n.*\\n)*(?:${GIT_READS.split(/\s+/).join('|')})(?:\\n|$)`),
        unless: /^--output/m,
      },
    ],
    [
      'gh',
      {
        reach: 'none',
        only: /^(?:api|search|(?:auth|issue|pr|release|repo|run|workflow)\n(?:checks|diff|list|status|view|watch))(?:\n|$)/,
      },
    ],
    ['rm unlink touch truncate tee', { reach: 'named' }],
    ['cp mv', { reach: 'named', unless: /^(?:-\w*[bST]|--(?:b|suffix|parents|no-target|exchange))/m }],
    // Its script can write and run things too, and a suffix after -i makes a second file.
    [
      'sed gsed',
      {
        reach: 'named',
        unless:
          /(?<![a-zA-Z-])[gpiI\d]*(?:[wW]\s|e\s*(?:$|[;}]))|(?<![\w-])e\s|^-\w*f|^--file|^-\w*[iI].|^--in-place=/m,
      },
    ],
  ]),
);

function mayWriteAnywhere({ program, args, cwd, where, byPath }: Run): boolean {
  // What runs in a container or on another machine is started by a local program that is not listed.
  if (where) return false;
  const writes = PROGRAMS().get(program.toLowerCase());
  if (!writes || byPath) return true;
  const text = args.map((arg) => arg.text).join('\n');
  if (writes.unless?.test(text) || writes.only?.test(text) === false) return true;
  return writes.reach === 'named' && (cwd === undefined || args.some(({ known, predicted }) => !known || predicted));
}

/** A push changes no file itself. Other commands that have hooks may write anywhere with or without them. */
function runsPushHook({ site, hooks }: Extract<Effect, { kind: 'run-hooks' }>): boolean {
  if (!hooks.includes('pre-push')) return false;
  return orUndefined(() => installedHooks(hooks, site.repo, configAt(site), homedir()).length) !== 0;
}

function reachOfOne(effect: Effect): Reach {
  switch (effect.kind) {
    case 'run':
      return mayWriteAnywhere(effect) ? 'anywhere' : 'none';
    case 'hazard':
      return /^(?:syntax|unknown-)/.test(effect.hazard) ? 'anywhere' : 'none';
    case 'run-hooks':
      return runsPushHook(effect) ? 'anywhere' : 'none';
    case 'write':
    case 'remove':
    case 'checkout':
      return 'named';
    default:
      return 'to' in effect && effect.to === 'executed' ? 'anywhere' : 'none';
  }
}

/** For code that cannot be read, and a write whose target cannot be worked out. */
export const unknownChange = (detail: string): Effect => ({ kind: 'hazard', hazard: 'unknown-change', detail });

/** In doubt, `anywhere`. */
export function reachOf(effects: readonly Effect[]): Reach {
  const reaches = effects.map(reachOfOne);
  return (['anywhere', 'named'] as const).find((reach) => reaches.includes(reach)) ?? 'none';
}
