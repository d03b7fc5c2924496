import { PushPlan } from '../../analysis/git/push-plan.ts';
import { defaultBranchesOf, seemsEmpty } from '../../analysis/git/remote.ts';
import type { Match } from '../../core/rule.ts';
import type { At, HostUpdate, Push, Site } from '../../lib/git/actions.ts';
import { branchIn, HEADS, isKnown, knownEnds } from '../../lib/git/names.ts';
import { wildcard } from '../../lib/patterns.ts';

const WILDCARD = /[*?[]/;

export interface PushSettings {
  branches: readonly string[];
  defaultBranch: boolean;
}

/** The names and globs of the branches that are protected on a remote. */
export function protectedOn(remote: string, site: Site, settings: PushSettings): string[] {
  const listed = settings.branches.map((branch) => branch.trim().replace(HEADS, ''));
  return settings.defaultBranch ? [...listed, ...defaultBranchesOf(remote, site)] : listed;
}

export function isProtected(branch: string, globs: readonly string[]): boolean {
  return isKnown(branch) && globs.some((glob) => wildcard(glob).test(branch));
}

/** Whether a name that is known only in part, such as `fix/$TICKET`, could turn out to be protected. */
export function mayBeProtected(branch: string, globs: readonly string[]): boolean {
  if (isKnown(branch)) return false;
  const [start, end] = knownEnds(branch);
  return globs.some((glob) => {
    if (!WILDCARD.test(glob)) return glob.startsWith(start) && glob.endsWith(end);
    const [first, last] = [glob.split(WILDCARD)[0] ?? '', glob.split(/[*?\]]/).at(-1) ?? ''];
    return (first.startsWith(start) || start.startsWith(first)) && (last.endsWith(end) || end.endsWith(last));
  });
}

/** What a push would do to a protected branch. With `rewrites`, only deleting or forcing it counts. */
export function protectedPush(push: At<Push>, settings: PushSettings, counts: 'all' | 'rewrites'): Match | undefined {
  const plan = new PushPlan(push);
  const globs = protectedOn(plan.remote, push.site, settings);
  const update = plan
    .updates()
    .filter((each) => counts === 'all' || plan.rewrites(each))
    .find(({ destination }) => branchIn(destination) && isProtected(branchIn(destination) ?? '', globs));
  if (!update) return undefined;
  const verb = !update.source ? 'delete' : plan.rewrites(update) ? 'force-push to' : 'push to';
  const what = `This would ${verb} ${branchIn(update.destination)}, a protected branch, on ${plan.remote}`;
  if (!update.source || !seemsEmpty(plan.remote, plan.refs, push.site)) return { what };
  return {
    what: `${what}. That remote has no known branches, so this may be a new project's first push`,
    action: 'ask',
    instead: 'If the remote has branches already, push one of your own and open a pull request.',
  };
}

/** What a request to the server would do to a branch that is, or may be, protected. */
export function protectedUpdate({ branch, verb, site }: At<HostUpdate>, settings: PushSettings): string | undefined {
  if (branch === undefined) return `This would ${verb} a branch on the server that may be protected`;
  const globs = protectedOn('origin', site, settings);
  if (isProtected(branch, globs) || mayBeProtected(branch, globs)) return `This would ${verb} ${branch} on the server`;
}
