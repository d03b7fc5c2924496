import { homedir } from 'node:os';
import type { Effect, Run } from '../core/effect.ts';
import type { WriteScope } from '../core/turn.ts';
import { installedHooks } from '../lib/git/hooks.ts';
import { lazy } from '../lib/memoize.ts';
import { orUndefined } from '../lib/values.ts';
import { configAt } from './git/site.ts';
import { byName } from './handlers.ts';

interface Writes {
  scope: 'none' | 'named';
  /** Arguments, joined by line feeds, with which the program may write anywhere after all. */
  unless?: RegExp;
  /** The only arguments with which it does not. */
  only?: RegExp;
}

/** The commands that leave the working tree as it is. */
const GIT_COMMANDS = `add annotate blame branch cat-file check-attr check-ignore count-objects describe diff diff-files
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
      write-host select-object measure-object set-location push-location pop-location cd pushd popd join-path`,
      { scope: 'none' },
    ],
    ['rg', { scope: 'none', unless: /^--pre\b/m }],
    ['tree sort base64', { scope: 'none', unless: /^(?:-\w*o|--o)/m }],
    ['uniq', { scope: 'none', only: /^(?:-\w+\n?)*$/ }],
    ['find', { scope: 'none', unless: /^-(?:delete|exec|ok|fprint|fls)/m }],
    ['fd fdfind', { scope: 'none', unless: /^(?:-\w*[xX]|--exec)/m }],
    ['awk gawk mawk', { scope: 'none', unless: /[>|]|system|^-[fi]|^--/m }],
    [
      'git',
      {
        scope: 'none',
        only: new RegExp(`^(?:--no-pager\\n|-C\\n.*\\n)*(?:${GIT_COMMANDS.split(/\s+/).join('|')})(?:\\n|$)`),
        unless: /^--output/m,
      },
    ],
    [
      'gh',
      {
        scope: 'none',
        only: /^(?:api|search|(?:auth|issue|pr|release|repo|run|workflow)\n(?:checks|diff|list|status|view|watch))(?:\n|$)/,
      },
    ],
    ['rm unlink touch truncate tee', { scope: 'named' }],
    ['cp mv', { scope: 'named', unless: /^(?:-\w*[bST]|--(?:b|suffix|parents|no-target|exchange))/m }],
    // Its script can write and run things too, and a suffix after -i makes a second file.
    [
      'sed gsed',
      {
        scope: 'named',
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
  return writes.scope === 'named' && (cwd === undefined || args.some(({ known, predicted }) => !known || predicted));
}

/** A push changes no file itself. Other commands that have hooks may write anywhere with or without them. */
function runsPushHook({ site, hooks }: Extract<Effect, { kind: 'run-hooks' }>): boolean {
  if (!hooks.includes('pre-push')) return false;
  return orUndefined(() => installedHooks(hooks, site.repo, configAt(site), homedir()).length) !== 0;
}

function scopeOfOne(effect: Effect): WriteScope {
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
export function writeScopeOf(effects: readonly Effect[]): WriteScope {
  const scopes = effects.map(scopeOfOne);
  return (['anywhere', 'named'] as const).find((scope) => scopes.includes(scope)) ?? 'none';
}
