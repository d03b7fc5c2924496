import { join } from 'node:path';
import type { Context } from '../../core/context.ts';
import type { Effect } from '../../core/effect.ts';
import { appendRecord, sessionFolder } from '../../core/state/records.ts';
import { readText } from '../../lib/files.ts';
import type { GitEffect } from '../../lib/git/actions.ts';
import type { Repository } from '../../lib/git/repository.ts';
import { storedStashes } from '../../lib/git/stashes.ts';
import { statusOf } from '../../lib/git/status.ts';
import { fileNameFor } from '../../lib/text.ts';
import { unique } from '../../lib/values.ts';
import type { Version } from '../history/version.ts';
import type { Snapshot } from '../snapshots/snapshot.ts';
import { lookAtAll } from '../store/saved-files.ts';
import type { Store } from '../store/store.ts';

// Steps say what calls did to files. A commit changes none, so the calls that make or rewrite commits are noted here.

/** A working tree, as a call that commits, stashes or rewrites history found it. */
export interface GitCall {
  /** The id of its step. */
  id: string;
  time: number;
  endedAt?: number;
  root: string;
  commonDir: string;
  head?: string;
  /** What was not committed. An ignored folder is one entry. */
  uncommitted: Record<string, Version>;
  /** The commits and stashes whose content it may have taken over. */
  tips: string[];
}

type Session = Pick<Context, 'place' | 'session' | 'turns'>;

const fileOf = ({ place, session, turns }: Session): string =>
  join(sessionFolder(place, session), 'git-calls', `${fileNameFor(turns.current().id)}.jsonl`);

/** Throws where the record is damaged. */
export function gitCallsOfTurn(session: Session): GitCall[] {
  const { turns } = session;
  const ends = new Map(turns.callsSince(turns.current().time).map(({ key, returnedAt }) => [key, returnedAt]));
  const lines = (readText(fileOf(session)) ?? '').split('\n').filter(Boolean);
  return lines.map((line): GitCall => JSON.parse(line)).map((call) => ({ ...call, endedAt: ends.get(call.id) }));
}

const commits = ({ kind }: GitEffect): boolean => ['commit', 'stash', 'merge', 'cherry-pick'].includes(kind);

function takesOver(effect: GitEffect): boolean {
  if (effect.kind === 'set-ref') return effect.ref === 'HEAD';
  return effect.kind === 'commit' ? effect.amend : effect.kind === 'unstash' || effect.kind === 'merge';
}

function stateOf(repo: Repository, snapshot: Snapshot | undefined, store: Store) {
  const state = snapshot?.repositories.find(({ root }) => root === repo.root);
  if (!snapshot || !state || snapshot.crowded.length > 0) {
    const paths = (statusOf(repo, 'ignored') ?? []).map(({ path }) => join(repo.root, path.replace(/\/$/, '')));
    return { head: repo.lines(['rev-parse', '-q', '--verify', 'HEAD'])[0], files: lookAtAll(store, paths, {}) };
  }
  const files = { ...snapshot.files };
  const changed = new Set(state.changed);
  for (const path of state.irregular) if (!changed.has(path)) delete files[join(repo.root, path)];
  for (const path of snapshot.skipped) files[path] = { version: { kind: 'absent' } };
  return { head: state.commit, files };
}

export function noteGitCall(
  { id, time }: Pick<GitCall, 'id' | 'time'>,
  effects: readonly Effect[],
  snapshot: Snapshot | undefined,
  store: Store,
  session: Session,
): void {
  const noted = effects.filter(
    (effect): effect is GitEffect => 'site' in effect && !!effect.site.cwd && (commits(effect) || takesOver(effect)),
  );
  const repos = unique(noted.map(({ site }) => site.repo)).filter(({ madeBy }) => !madeBy);
  for (const repo of repos) {
    const { head, files } = stateOf(repo, snapshot, store);
    const uncommitted = Object.fromEntries(Object.entries(files).map(([path, { version }]) => [path, version]));
    const tips = noted.some(takesOver)
      ? [head ?? [], repo.lines(['rev-parse', '--branches']), storedStashes(repo).map((stash) => stash.id)].flat()
      : [];
    appendRecord(fileOf(session), {
      id,
      time,
      root: repo.root,
      commonDir: repo.commonDir,
      head,
      uncommitted,
      tips,
    } satisfies GitCall);
  }
}
