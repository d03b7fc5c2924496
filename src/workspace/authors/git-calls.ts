import { join } from 'node:path';
import type { Context } from '../../core/context.ts';
import type { Effect } from '../../core/effect.ts';
import { appendRecord, sessionFolder } from '../../core/state/records.ts';
import { readText } from '../../lib/files.ts';
import { upwardFrom } from '../../lib/folders.ts';
import type { GitEffect } from '../../lib/git/actions.ts';
import type { Repository } from '../../lib/git/repository.ts';
import { storedStashes } from '../../lib/git/stashes.ts';
import { statusOf } from '../../lib/git/status.ts';
import { memoize } from '../../lib/memoize.ts';
import { entryAt } from '../../lib/paths/links.ts';
import { fileNameFor } from '../../lib/text.ts';
import { unique } from '../../lib/values.ts';
import { ABSENT, type Version } from '../history/version.ts';
import type { Snapshot } from '../snapshots/snapshot.ts';
import { pack, type StoredSnapshot, unpack } from '../snapshots/stored.ts';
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
  /** What was not committed, in the history that `folder` holds. */
  snapshot: StoredSnapshot;
  folder: string;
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

/** For a repository that no snapshot covers. A file that is older than the turn is the user's, and need not be read. */
function snapshotFromStatus(repo: Repository, turnTime: number, store: Store): Snapshot {
  const paths = (statusOf(repo, 'ignored') ?? []).map(({ path }) => join(repo.root, path.replace(/\/$/, '')));
  const isOld = (path: string): boolean => (entryAt(path)?.ctimeMs ?? turnTime) < turnTime - 2000;
  const files = lookAtAll(
    store,
    paths.filter((path) => !isOld(path)),
    {},
  );
  return { files, skipped: paths.filter(isOld), crowded: [], repositories: [] };
}

/** What a call found uncommitted at a path. A file of which nothing is known counts as the user's, and as absent. */
export const uncommittedBefore = memoize((call: GitCall): ((path: string) => Version | undefined) => {
  const snapshot = unpack(call.snapshot, call.folder);
  if (!snapshot) throw new Error('the snapshot is gone');
  const { irregular = [], changed = [] } = snapshot.repositories.find(({ root }) => root === call.root) ?? {};
  const clean = new Set(irregular.filter((name) => !changed.includes(name)).map((name) => join(call.root, name)));
  const skipped = new Set(snapshot.skipped);
  const versionAt = (path: string): Version | undefined =>
    (clean.has(path) ? undefined : snapshot.files[path]?.version) ?? (skipped.has(path) ? ABSENT : undefined);
  return (path) => [...upwardFrom(path)].map(versionAt).find(Boolean);
});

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
    const state = snapshot?.repositories.find(({ root }) => root === repo.root);
    const head = state ? state.commit : repo.lines(['rev-parse', '-q', '--verify', 'HEAD'])[0];
    const found =
      snapshot && state ? pack(snapshot, store.folder) : snapshotFromStatus(repo, session.turns.current().time, store);
    const tips = noted.some(takesOver)
      ? [head ?? [], repo.lines(['rev-parse', '--branches']), storedStashes(repo).map((stash) => stash.id)].flat()
      : [];
    appendRecord(fileOf(session), {
      id,
      time,
      root: repo.root,
      commonDir: repo.commonDir,
      head,
      snapshot: found,
      folder: store.folder,
      tips,
    } satisfies GitCall);
  }
}
