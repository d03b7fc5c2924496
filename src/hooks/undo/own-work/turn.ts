import { rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Context } from '../../../core/context.ts';
import type { Effect } from '../../../core/effect.ts';
import { appendRecord, sessionFolder } from '../../../core/state/records.ts';
import { readText } from '../../../lib/files.ts';
import type { GitEffect } from '../../../lib/git/actions.ts';
import type { Repository } from '../../../lib/git/repository.ts';
import { storedStashes } from '../../../lib/git/stashes.ts';
import { statusOf } from '../../../lib/git/status.ts';
import { unique } from '../../../lib/values.ts';
import { lookAtAll } from '../saved-files.ts';
import type { UndoSettings } from '../settings.ts';
import type { Snapshot } from '../snapshot.ts';
import type { Store } from '../store.ts';
import type { Version } from '../version.ts';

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

/** A session since its last prompt. */
export interface Turn {
  id: string;
  time: number;
  /** Undo's own, which other hooks are not given. */
  settings: UndoSettings;
  gitCalls: GitCall[];
}

type Session = Pick<Context, 'place' | 'session'>;

const fileOf = ({ place, session }: Session): string => join(sessionFolder(place, session), 'turn.v1.jsonl');
const append = (session: Session, line: object): void => appendRecord(fileOf(session), line);

export function beginTurn(id: string, context: Context<UndoSettings>): void {
  rmSync(fileOf(context), { force: true });
  append(context, { id, time: Date.now(), settings: context.settings });
}

/** Undefined before the first prompt. Throws where the record is damaged. */
export function readTurn(session: Session): Turn | undefined {
  const lines = (readText(fileOf(session)) ?? '').split('\n').filter(Boolean);
  const [start, ...rest] = lines.map((line) => JSON.parse(line));
  const ends = new Map(rest.filter(({ root }) => !root).map(({ id, endedAt }) => [id, endedAt]));
  const gitCalls = rest.filter(({ root }) => root).map((call) => ({ ...call, endedAt: ends.get(call.id) }));
  return start?.settings && { ...start, gitCalls };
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

/** Returns whether the call was one to note. */
export function noteGitCall(
  { id, time }: Pick<GitCall, 'id' | 'time'>,
  effects: readonly Effect[],
  snapshot: Snapshot | undefined,
  store: Store,
  session: Session,
): boolean {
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
    append(session, {
      id,
      time,
      root: repo.root,
      commonDir: repo.commonDir,
      head,
      uncommitted,
      tips,
    } satisfies GitCall);
  }
  return repos.length > 0;
}

export function noteGitCallEnded(id: string, endedAt: number, session: Session): void {
  append(session, { id, endedAt });
}
