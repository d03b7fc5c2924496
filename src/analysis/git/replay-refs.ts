import { join } from 'node:path';
import type {
  At,
  Commit,
  GitEffect,
  Merge,
  RenameBranch,
  RenameRemote,
  SetRef,
  Site,
  Switch,
  Track,
} from '../../lib/git/actions.ts';
import { branchIn, HEADS, isKnown, REMOTES } from '../../lib/git/names.ts';
import { Refs, type Upstream } from '../../lib/git/refs.ts';
import type { Repository } from '../../lib/git/repository.ts';
import { EMPTY_TIP, joined } from '../../lib/git/tips.ts';
import { unique } from '../../lib/values.ts';
import { configAt, stepsBefore } from './site.ts';

export function upstreamOf(branch: string, refs: Refs, site: Site): Upstream | undefined {
  if (refs.upstreams.has(branch)) return refs.upstreams.get(branch);
  const config = configAt(site);
  const [remote, ref] = [config.get(`branch.${branch}.remote`), config.get(`branch.${branch}.merge`)];
  return remote && ref ? { remote, ref: ref.startsWith('refs/') ? ref : HEADS + ref } : undefined;
}

/** The upstream that a branch gets by following a ref. */
function following(ref: string | undefined): Upstream | undefined {
  if (!ref?.startsWith(REMOTES)) return ref?.startsWith(HEADS) ? { remote: '.', ref } : undefined;
  const [remote = '', ...branch] = ref.slice(REMOTES.length).split('/');
  return { remote, ref: HEADS + branch.join('/') };
}

/** See `branch.autoSetupMerge` in git-config. */
function upstreamOfNew(branch: string, start: string | undefined, step: At<SetRef>, refs: Refs): Upstream | undefined {
  const upstream = following(start);
  if (step.tracks !== undefined) return step.tracks ? upstream : undefined;
  const config = configAt(step.site);
  const mode = config.get('branch.autoSetupMerge');
  if (mode === 'always') return upstream;
  if (mode === 'inherit') return upstreamOf(branchIn(start) ?? '', refs, step.site);
  if (mode === 'simple' && upstream?.ref !== HEADS + branch) return undefined;
  return upstream?.remote === '.' || config.flag('branch.autoSetupMerge') === false ? undefined : upstream;
}

function setRef(step: At<SetRef>, refs: Refs): void {
  const { repo } = step.site;
  const ref = step.ref === 'HEAD' ? refs.headOf(repo).ref : step.ref;
  if (step.to === undefined) {
    refs.tips.delete(ref);
    return;
  }
  const branch = branchIn(step.ref);
  const upstream = branch && upstreamOfNew(branch, refs.find(step.to, repo), step, refs);
  if (branch && upstream) refs.upstreams.set(branch, upstream);
  if (!refs.tips.has(ref)) refs.created.add(ref);
  // After a soft reset to an unknown commit, the files still hold what the branch did.
  if (isKnown(step.to) || step.abandons || !refs.tips.has(ref)) refs.tips.set(ref, refs.tipOf(step.to, repo));
}

const isRevision = (name: string): boolean => /[~^]|@\{|^[\da-f]{7,64}$|^[A-Z]+_HEAD$|^origin\//.test(name);

function targetOf({ to, detach, site }: At<Switch>, refs: Refs): string {
  const { repo, cwd = repo.root } = site;
  if (!detach && refs.hasBranch(to)) return HEADS + to;
  const found = refs.find(to, repo);
  if (!detach && found && (branchIn(found) || to === 'HEAD')) return found;
  if (detach || found !== undefined || isRevision(to)) return refs.detach(repo, refs.tipOf(to, repo));
  const start = refs.findOnRemote(to);
  // `git checkout NAME` also brings back a deleted file. A name that is nowhere yet is taken to arrive with a fetch.
  if (!start && !repo.madeBy && repo.ask(['ls-files', '--', join(cwd, to)])) return refs.headOf(repo).ref;
  refs.tips.set(HEADS + to, refs.tips.get(start ?? '') ?? EMPTY_TIP);
  refs.upstreams.set(to, following(start));
  return HEADS + to;
}

/** Whether git would refuse: the branch is nowhere, or exists although it is to be made. */
function mayFail({ to, creates, site }: At<Switch>, refs: Refs): boolean {
  if (creates) return !refs.created.has(HEADS + to);
  return isKnown(to) && !isRevision(to) && !refs.find(to, site.repo) && !refs.findOnRemote(to);
}

function switchHead(step: At<Switch>, refs: Refs): void {
  const isSure = step.site.certain && !(step.failureIgnored && mayFail(step, refs));
  const head = refs.headOf(step.site.repo);
  const ref = targetOf(step, refs);
  if (ref === head.ref) {
    // Two switches to one branch are the two arms of an `if`, as in "check it out, or else create it".
    refs.heads.set(step.site.repo, { ...head, otherwise: [] });
    return;
  }
  if (!branchIn(head.ref)) refs.tips.delete(head.ref);
  const otherwise = isSure ? [] : unique([head.ref, ...head.otherwise]);
  refs.heads.set(step.site.repo, { ref, previous: head.ref, otherwise });
}

function renameBranch({ from, to, keepsOld, site }: At<RenameBranch>, refs: Refs): void {
  const head = refs.headOf(site.repo);
  const old = from === undefined ? head.ref : HEADS + from;
  const tip = refs.tips.get(old);
  if (!tip && old !== head.ref) return;
  refs.upstreams.set(to, upstreamOf(branchIn(old) ?? '', refs, site));
  if (!keepsOld) refs.tips.delete(old);
  refs.tips.set(HEADS + to, tip ?? EMPTY_TIP);
  if (!keepsOld && head.ref === old) refs.heads.set(site.repo, { ...head, ref: HEADS + to });
}

function renameRemote({ from, to }: RenameRemote, refs: Refs): void {
  const prefix = `${REMOTES}${from}/`;
  for (const name of refs.namesUnder(prefix)) {
    if (to) refs.tips.set(`${REMOTES}${to}/${name.slice(prefix.length)}`, refs.tips.get(name) ?? EMPTY_TIP);
    refs.tips.delete(name);
  }
}

function track({ branch, upstream, site: { repo } }: At<Track>, refs: Refs): void {
  const followed = upstream && (refs.find(upstream, repo) ?? REMOTES + upstream);
  refs.upstreams.set(branch ?? refs.branchOf(repo) ?? '', following(followed));
}

function advance(step: At<Commit | Merge>, refs: Refs): void {
  const { repo } = step.site;
  const parents = step.kind === 'merge' ? ['HEAD', ...step.revisions] : [step.amend ? 'HEAD~' : 'HEAD'];
  const made = step.kind === 'commit' ? { revisions: [], planned: [step] } : EMPTY_TIP;
  refs.tips.set(refs.headOf(repo).ref, joined([...parents.map((parent) => refs.tipOf(parent, repo)), made]));
}

/** Changes the refs as a command would. */
export function applyToRefs(step: GitEffect, refs: Refs): void {
  if (step.kind === 'set-ref') setRef(step, refs);
  else if (step.kind === 'switch') switchHead(step, refs);
  else if (step.kind === 'rename-branch') renameBranch(step, refs);
  else if (step.kind === 'rename-remote') renameRemote(step, refs);
  else if (step.kind === 'track') track(step, refs);
  else if (step.kind === 'commit' || step.kind === 'merge') advance(step, refs);
}

/** Rules go through a command in order, so each replay can start where the last one ended. */
const replayed = new WeakMap<Repository, { refs: Refs; steps: number }>();

/** The refs that a command would see, after all that the command has done before it. The caller may change them. */
export function refsAt(site: Site): Refs {
  const steps = stepsBefore(site);
  const last = replayed.get(site.repo);
  const start = last && last.steps <= steps.length ? last : { refs: Refs.storedIn(site.repo), steps: 0 };
  for (const step of steps.slice(start.steps)) applyToRefs(step, start.refs);
  replayed.set(site.repo, { refs: start.refs, steps: steps.length });
  return start.refs.copy();
}
