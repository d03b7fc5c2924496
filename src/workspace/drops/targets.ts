import { join } from 'node:path';
import type { ToolCall } from '../../core/call.ts';
import type { Effect, Remove, Write } from '../../core/effect.ts';
import { isInside, relativeInside } from '../../lib/files.ts';
import { upwardFrom } from '../../lib/folders.ts';
import { realEntry, realPath } from '../../lib/paths/paths.ts';
import type { Place } from '../../lib/paths/place.ts';
import { classify } from '../classify.ts';
import { isForced, pathsCleanedBy } from './cleaned.ts';

/** A file or folder whose whole content a call does away with, under the path that it has before the call. */
export interface Target {
  path: string;
  verb: 'remove' | 'replace';
  /** If it is a folder, all that is in it goes. */
  isRecursive: boolean;
}

/** Follows a command line's moves, so that `mv a b && rm b` counts against `a`, and `mv a b && mv c a` does not. */
class Moves {
  /** By where something is now, where it was. */
  private readonly origins = new Map<string, string>();
  private readonly vacated = new Set<string>();

  private originOf(path: string): string | undefined {
    if (this.vacated.size === 0) return path;
    for (const above of upwardFrom(path)) {
      const origin = this.origins.get(above);
      if (origin) return join(origin, relativeInside(above, path) ?? '');
      if (this.vacated.has(above)) return undefined;
    }
    return path;
  }

  add(from: string, to: string): void {
    const origin = this.originOf(from);
    this.origins.delete(from);
    this.vacated.add(from);
    if (origin) this.origins.set(to, origin);
  }

  /** What is lost with a target, by its paths before the call. */
  lostWith(target: Target): Target[] {
    const movedIn = target.isRecursive ? [...this.origins].filter(([to]) => isInside(to, target.path)) : [];
    const paths = [this.originOf(target.path), ...movedIn.map(([, origin]) => origin)];
    return paths.flatMap((path) => (path ? { ...target, path } : []));
  }
}

const removal = (path: string, isRecursive: boolean): Target => ({ path, verb: 'remove', isRecursive });

/** Of a folder that loses only some unknown part, the guards let just the disposable ones pass, counting on a copy. */
function removedBy({ path, partial, recursive }: Remove, place: Place): Target[] {
  if (!partial) return [removal(realEntry(path, place), recursive)];
  const folder = realPath(path, place);
  return classify(folder, { place }).disposable ? [removal(folder, true)] : [];
}

const replacesAll = ({ appends, isPatched, isRestored }: Write): boolean => !appends && !isPatched && !isRestored;

function targetsOfOne(effect: Effect, place: Place): Target[] {
  switch (effect.kind) {
    case 'remove':
      return removedBy(effect, place);
    case 'write':
      return replacesAll(effect) ? [{ path: realPath(effect.path, place), verb: 'replace', isRecursive: false }] : [];
    case 'clean':
      return isForced(effect) ? pathsCleanedBy(effect).map((path) => removal(realEntry(path, place), true)) : [];
    case 'drop-checkout':
      return (effect.paths() ?? []).map((path) => removal(realEntry(path, place), true));
    default:
      return [];
  }
}

export function targetsOf(effects: readonly Effect[], call: ToolCall, place: Place): Target[] {
  const isEdit = call.operations().some(({ kind }) => kind === 'patch' || kind === 'insert');
  const moves = new Moves();
  let movedTo: string | undefined;
  return effects.flatMap((effect) => {
    if (effect.kind === 'remove' && effect.movedTo) {
      movedTo = effect.movedTo;
      const [from, to] = [realEntry(effect.path, place), realEntry(movedTo, place)];
      if (from === to) return [];
      const replaced = moves.lostWith(removal(to, false));
      moves.add(from, to);
      return replaced.map((target): Target => ({ ...target, verb: 'replace' }));
    }
    const isOfMove = effect.kind === 'write' && effect.path === movedTo;
    if (isOfMove) movedTo = undefined;
    if (isOfMove || (isEdit && effect.kind === 'write')) return [];
    return targetsOfOne(effect, place).flatMap((target) => moves.lostWith(target));
  });
}
