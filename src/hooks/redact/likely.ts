import type { ToolCall } from '../../core/call.ts';
import type { Context } from '../../core/context.ts';
import type { Effect } from '../../core/effect.ts';
import { checkoutOf } from '../../lib/git/checkout.ts';
import { askGit } from '../../lib/git/query.ts';
import { lazy } from '../../lib/memoize.ts';
import { fingerprintOf } from '../../lib/secrets/hit.ts';
import type { LikelyValue } from '../../lib/secrets/secrets.ts';
import { orUndefined, textsIn, unique } from '../../lib/values.ts';
import { noteSeen, seenValues } from './memory.ts';
import { effectsOf } from './secret-files.ts';

// A value that is known only by its name and its randomness may be one that the agent needs.

const HOSTS = /\bhttps?:\/\/(?:[^\s/@]*@)?(\[::1\]|[^\s/:"'`\\]+)|(?<![\w./@-])(localhost|127\.0\.0\.1)(?=[:/])/g;
const LOOPBACK = /^(?:(?:[\w.-]+\.)?localhost|127(?:\.\d+){3}|0\.0\.0\.0|\[::1\])$/;
/** Programs that fetch an answer or only pass it on. Any other may print secrets from elsewhere. */
const CLIENTS =
  /^(?:curl|wget|https?|xh|node|python[\d.]*|invoke-\w+|jq|cat|head|tail|tee|grep|sed|awk|cut|tr|sort|wc|seq|echo|printf|sleep|timeout|cd|test|true|\[)$/i;

function printsSomethingElse(effect: Effect): boolean {
  if (effect.kind === 'run') return !CLIENTS.test(effect.program) || effect.where !== undefined;
  return (
    effect.kind === 'credential' || ((effect.kind === 'read' || effect.kind === 'search') && effect.to === 'shown')
  );
}

function asksOnlyLoopback(call: ToolCall | undefined): boolean {
  const effects = effectsOf(call);
  const typed = effects.map((effect) => (effect.kind === 'typed' ? effect.text : '')).join('\n');
  const hosts = [...typed.matchAll(HOSTS)].map(([, inUrl, bare = '']) => inUrl ?? bare);
  return hosts.length > 0 && hosts.every((host) => LOOPBACK.test(host)) && !effects.some(printsSomethingElse);
}

/** The agent needs the tokens that a local server gives it, but not the passwords and keys in the server's own settings. */
const isPasswordOrKey = ({ kind, name = '' }: LikelyValue): boolean =>
  kind === 'password' || (/pass|pwd?|secret|key/i.test(name) && !/token$/i.test(name));

/** Those of the values that a file of the last commit holds. Where git cannot tell, none. */
function committedAmong(values: string[], { place: { cwd, env } }: Context): string[] {
  if (values.length === 0 || !checkoutOf(cwd)) return [];
  const args = ['grep', '-IhoF', '--no-color', '--no-recurse-submodules', '-f', '-', 'HEAD', '--', ':/'];
  const found = orUndefined(() => askGit({ cwd, env }, args, { input: values.join('\n'), seconds: 2 })) ?? '';
  return values.filter((value) => found.includes(value));
}

/** Picks the values to hide from a call's output. Those that it leaves are left for the rest of the session. */
export function likelyFilter(call: ToolCall | undefined, context: Context): (likely: LikelyValue[]) => string[] {
  const typed = lazy(() => textsIn(call?.input).join('\n'));
  const isLoopback = lazy(() => asksOnlyLoopback(call));
  return (likely) => {
    const seen = new Set(seenValues(context));
    const unseen = unique(likely.map(({ value }) => value)).filter((value) => !seen.has(fingerprintOf(value)));
    const guarded = new Set(likely.filter((it) => !isLoopback() || isPasswordOrKey(it)).map(({ value }) => value));
    const foreign = unseen.filter((value) => guarded.has(value) && !typed().includes(value));
    const committed = new Set(committedAmong(foreign, context));
    const hidden = new Set(foreign.filter((value) => !committed.has(value)));
    noteSeen(context, unseen.filter((value) => !hidden.has(value)).map(fingerprintOf));
    return [...hidden];
  };
}

/** Hiding a value from the one who wrote it protects nothing. */
export function noteWritten(input: unknown, context: Context): void {
  const findings = orUndefined(() => textsIn(input).flatMap((text) => context.secrets().scanStrictly(text))) ?? [];
  noteSeen(
    context,
    findings.filter(({ certain }) => !certain).map(({ fingerprint }) => fingerprint),
  );
}
