import { callsWithId } from '../../hooks/undo/restore/ids.ts';
import type { History } from '../../hooks/undo/restore/locate.ts';
import { isInside } from '../../lib/files.ts';
import type { Place } from '../../lib/paths/place.ts';
import { firstFew, plural, shortened } from '../../lib/text.ts';
import { unique } from '../../lib/values.ts';
import { type Change, changesNothing, type Step, verbOf } from '../../workspace/history/step.ts';
import { isRestore, type Timeline } from '../../workspace/history/timeline.ts';
import { isLogIndex } from '../../workspace/store/databases.ts';
import { type Prompt, promptsIn } from '../../workspace/turns/prompts.ts';
import { bold, dim, jsonLineOf, localTime, print } from '../output/print.ts';
import { ownCommand } from '../own-command.ts';
import { gitPhrases } from './git.ts';
import { callOf, droppedName, nameOf } from './names.ts';

/** Of each turn, in the list of all turns. */
const CALLS_SHOWN = 8;
/** Of each call, in the list for one id or some paths. */
const FILES_SHOWN = 50;

const SUMMARY_LENGTH = 70;

interface Listed {
  step: Step;
  state: string;
  files: { path: string; change: string }[];
}

function stateOf(step: Step, timeline: Timeline): string {
  if (!isRestore(step)) {
    const isOnlyInDoubt = step.changes.length === 0 && timeline.openChanges(step).length > 0;
    if (!timeline.isInEffect(step) && !isOnlyInDoubt) return 'undone';
    return timeline.openChanges(step).filter(({ uncertain }) => !uncertain).length < step.changes.length
      ? 'partly undone'
      : '';
  }
  if (!timeline.restores.includes(step)) return 'reversed';
  return step.interrupted ? 'interrupted' : '';
}

function listedSteps({ timeline, named, id }: History, since: number): Listed[] {
  const isNamed = (path: string): boolean => named.length === 0 || named.some((each) => isInside(path, each));
  const counts = (change: Change): boolean =>
    !changesNothing(change) && isNamed(change.path) && !isLogIndex(change.path);
  const steps = (id ? callsWithId(id, timeline) : timeline.steps).filter(({ time }) => time >= since);
  return steps.flatMap((step) => {
    const { changes, uncertain = [], moves = [], missing, dropped, folders, git } = step;
    const files = [
      ...changes.filter(counts).map((change) => ({ path: change.path, change: verbOf(change) })),
      ...uncertain.filter(counts).map((change) => ({ path: change.path, change: `perhaps ${verbOf(change)}` })),
    ].sort((one, other) => (one.path < other.path ? -1 : 1));
    const hasMoved = moves.some(({ from, to }) => isNamed(from) || isNamed(to));
    const isListed = files.length > 0 || hasMoved || ((missing || dropped || folders || git) && named.length === 0);
    return isListed ? { step, state: stateOf(step, timeline), files } : [];
  });
}

/** What a step did besides changing files. */
function otherPhrases({ dropped = [], git = [] }: Step): string[] {
  return [...dropped.map((each) => `dropped ${droppedName(each)}`), ...git.flatMap(gitPhrases).slice(0, 3)];
}

function summaryOf({ step, files }: Listed, place: Place): string {
  const moves = step.moves ?? [];
  const rest = files.filter(({ path }) => !moves.some(({ from, to }) => isInside(path, from) || isInside(path, to)));
  const all = [...moves.map(({ from }) => ({ path: from, change: 'moved' })), ...rest];
  const names = (verb: string) => all.filter(({ change }) => change === verb).map(({ path }) => nameOf(path, place));
  const verbs = unique(all.map(({ change }) => change));
  return [...otherPhrases(step).slice(0, 1), ...verbs.map((verb) => `${verb} ${firstFew(names(verb), 2)}`)].join('; ');
}

const stateSpan = (state: string) => (state ? dim(`  (${state})`) : '');

function printCall(listed: Listed, isDetailed: boolean, place: Place): void {
  const { step, state, files } = listed;
  const call = callOf(step, isDetailed ? 100 : 50);
  // An edit's subject is its file already.
  const summary =
    isDetailed || (files.length === 1 && files[0]?.path.endsWith(step.subject)) ? '' : summaryOf(listed, place);
  print('  ', bold(step.id), '  ', call, stateSpan(state), '  ', dim(shortened(summary, SUMMARY_LENGTH)));
  if (!isDetailed) return;
  for (const phrase of otherPhrases(step)) print('    ', dim('git'), '  ', phrase);
  for (const { from, to } of step.moves ?? [])
    print('    ', dim('moved'), `  ${nameOf(from, place)} to ${nameOf(to, place)}`);
  for (const { path, change } of files.slice(0, FILES_SHOWN)) print('    ', dim(change), '  ', nameOf(path, place));
  if (files.length > FILES_SHOWN) print(dim(`    and ${files.length - FILES_SHOWN} more`));
}

/** `group` is one undo or redo, or the calls of one turn. */
function printGroup(group: Listed[], prompt: Prompt | undefined, isDetailed: boolean, place: Place): void {
  const [{ step, state }] = group as [Listed];
  const id = step.turn ?? step.id;
  const title = isRestore(step) ? callOf(step) : prompt?.line || dim('The prompt is not known.');
  print(
    bold(id),
    '  ',
    dim(localTime(new Date(prompt?.time ?? step.time))),
    '  ',
    title,
    stateSpan(isRestore(step) ? state : ''),
  );
  if (isRestore(step)) return;
  const hidden = isDetailed || group.length <= CALLS_SHOWN + 1 ? 0 : group.length - CALLS_SHOWN;
  if (hidden > 0) print(dim(`  ${plural(hidden, 'earlier call')}: ${ownCommand(`undo --list ${id}`)}`));
  for (const listed of group.slice(hidden)) printCall(listed, isDetailed, place);
}

function jsonOf({ step, state, files }: Listed, prompt: Prompt | undefined): string {
  const { id, time, session, turn, tool, subject } = step;
  return jsonLineOf({
    ...{ id, time: new Date(time), session, turn, prompt: prompt?.line, tool, subject, state, files },
    moves: step.moves?.map(({ from, to }) => ({ from, to })),
    dropped: step.dropped?.map(({ kind, commit, branch }) => ({ kind, commit, branch })),
    git: step.git?.flatMap(gitPhrases),
  });
}

/** Oldest first, so that the latest is next to the cursor. */
export function printSteps(history: History, place: Place, { json, since }: { json?: true; since?: Date }): void {
  const { named, id, store } = history;
  const listed = listedSteps(history, since?.getTime() ?? 0);
  const prompts = new Map(promptsIn(store).map((prompt) => [prompt.id, prompt]));
  const keyOf = ({ step }: Listed): string => step.turn ?? step.id;
  if (json) {
    for (const each of listed) process.stdout.write(jsonOf(each, prompts.get(keyOf(each))));
    return;
  }
  if (listed.length === 0)
    print(`No change to ${named.length > 0 ? 'that path' : 'this project'} is recorded${since ? ' since then' : ''}.`);
  const groups = new Map<string, Listed[]>();
  for (const each of listed) groups.get(keyOf(each))?.push(each) ?? groups.set(keyOf(each), [each]);
  for (const [key, group] of groups) printGroup(group, prompts.get(key), !!id || named.length > 0, place);
}
