import { DeadlineError } from '../../lib/deadline.ts';
import type { At, Push } from '../../lib/git/actions.ts';
import { isKnown } from '../../lib/git/names.ts';
import { type CommitText, PATCH_FLAGS, parsePatch } from '../../lib/git/patch.ts';
import { ANSWER_MEGABYTES } from '../../lib/git/query.ts';
import type { Repository } from '../../lib/git/repository.ts';
import { joined, rangeOf, type Tip } from '../../lib/git/tips.ts';
import { fillInBinaryText } from '../../lib/git/whole-files.ts';
import { LimitError } from '../../lib/limits.ts';
import { textOfCommit } from './commit-text.ts';
import { PushPlan } from './push-plan.ts';
import { heldBy } from './remote.ts';
import { stepsBefore } from './site.ts';

const LOG_FLAGS = '--cc --root --reverse --no-notes --no-follow --encoding=UTF-8 --format=%x00%H%n%B%x00';

const LOG_SECONDS = 7;

function logOf(repo: Repository, range: string): string {
  const flags = `${PATCH_FLAGS} ${LOG_FLAGS} --ignore-missing --stdin`.split(' ');
  try {
    return repo.require(['log', ...flags], { input: range, seconds: LOG_SECONDS });
  } catch (error) {
    if (!(error instanceof LimitError || error instanceof DeadlineError)) throw error;
    // A remote that has just been added seems to lack everything, until a fetch shows what it has.
    const limit = `${ANSWER_MEGABYTES} MB or ${LOG_SECONDS} s`;
    throw new LimitError('the unpushed history (run git fetch if the remote already has some of it)', limit);
  }
}

function commitsBeyond(repo: Repository, sent: Tip, held: Tip): CommitText[] {
  if (sent.revisions.every((revision) => held.revisions.includes(revision))) return [];
  const log = logOf(repo, rangeOf(sent, held));
  // No line of a patch starts with a zero byte, and no message holds one.
  const commits = `\n${log}`
    .split(/\n\0(?=[\da-f]{40,64}\n)/)
    .slice(1)
    .map((entry) => {
      const [idEnd, messageEnd] = [entry.indexOf('\n'), entry.indexOf('\0')];
      const files = parsePatch(entry.slice(messageEnd + 1), repo.root);
      return { id: entry.slice(0, idEnd), message: entry.slice(idEnd + 1, messageEnd), files };
    });
  const changes = commits.flatMap(({ files }) => files);
  fillInBinaryText(repo, changes);
  return commits;
}

/** Every commit that a push would send and the remote did not have at the last fetch, oldest first. */
export function textOfPush(push: At<Push>): CommitText[] {
  const { site } = push;
  const plan = new PushPlan(push);
  // A source that could not be worked out is most often the current branch.
  const tipOf = (source: string): Tip =>
    plan.refs.tipOf(isKnown(source) || plan.refs.tips.has(source) ? source : 'HEAD', site.repo);
  const sent = joined(plan.updates().flatMap(({ source }) => (source ? tipOf(source) : [])));
  const held = heldBy(plan.remote, plan.refs, site);
  const picks = stepsBefore(site).flatMap((step) => (step.kind === 'cherry-pick' ? step.revisions : []));
  const picked = picks.flatMap((revision) => {
    const [start = '', end] = revision.split('..');
    const [first, last] = end === undefined ? [`${start}~`, start] : [start, end];
    return commitsBeyond(site.repo, tipOf(last), joined([held, tipOf(first)]));
  });
  const planned = sent.planned.map((commit) => ({ id: undefined, message: '', files: textOfCommit(commit, true) }));
  return [...commitsBeyond(site.repo, sent, held), ...picked, ...planned];
}
