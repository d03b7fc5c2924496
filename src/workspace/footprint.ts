import { pathsReplacedBy } from '../analysis/replaced.ts';
import { writeScopeOf } from '../analysis/write-scope.ts';
import type { ToolCall } from '../core/call.ts';
import type { Effect } from '../core/effect.ts';
import type { Footprint } from '../core/turn.ts';
import { realEntry, realPath } from '../lib/paths/paths.ts';
import type { Place } from '../lib/paths/place.ts';
import { unique } from '../lib/values.ts';

/** Keeps a call's record short. A call that names more counts as one that may write anywhere. */
const MOST_NAMED = 200;

/** The paths that effects name as ones to change. A write may go through a link or replace it, so both count. */
export function pathsNamedBy(effects: readonly Effect[], place: Place): string[] {
  const paths = effects.flatMap((effect) => {
    if (effect.kind === 'run') return pathsReplacedBy(effect).map((path) => realPath(path, place));
    if (effect.kind === 'remove') return realEntry(effect.path, place);
    const isWrite = effect.kind === 'write' || effect.kind === 'checkout';
    return isWrite ? [realEntry(effect.path, place), realPath(effect.path, place)] : [];
  });
  return unique(paths);
}

/** `effects` is undefined for a call that could not be analysed. */
export function footprintOf(call: ToolCall, effects: readonly Effect[] | undefined, place: Place): Footprint {
  if (!effects) return { scope: 'anywhere' };
  // Nothing tells what an MCP server does.
  const scope = call.operations().some(({ kind }) => kind === 'mcp') ? 'anywhere' : writeScopeOf(effects);
  if (scope === 'none') return { scope };
  const named = pathsNamedBy(effects, place);
  const detaches = effects.some((effect) => effect.kind === 'run' && effect.isDetached) || undefined;
  return named.length > MOST_NAMED ? { scope: 'anywhere', detaches } : { scope, named, detaches };
}
