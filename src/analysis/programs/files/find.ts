import { basename, sep } from 'node:path';
import type { Arg } from '../../../core/effect.ts';
import { statOf } from '../../../lib/files.ts';
import { entriesOf } from '../../../lib/folders.ts';
import { LimitError } from '../../../lib/limits.ts';
import { lazy } from '../../../lib/memoize.ts';
import { isInProject, isTemporary, realPath } from '../../../lib/paths/paths.ts';
import { carriedBy } from '../../content.ts';
import { LIMITS } from '../../limits.ts';
import { removeFiles } from '../../operands.ts';
import { defineProgram, type Invocation, type Output, type Program } from '../../program.ts';
import { deferred, literal, printedLines, unknown } from '../../values.ts';
import { runForEach } from '../shell/xargs.ts';
import { type Action, type Entry, Expression } from './find-expression.ts';

/** Outside the project and the temp folder a walk could take minutes, so it is cut short. */
const MAX_ENTRIES_OUTSIDE = 20_000;

/** Evaluates the expression for each entry under a starting point. False where that could not be finished. */
function walkFrom(start: Arg, expression: Expression, call: Invocation): boolean {
  const path = call.elsewhere ? undefined : call.pathOf(start);
  const type = path && statOf(path);
  if (!path || !type) return path !== undefined;
  const isOwn = isOwnFolder(path, call);
  let seen = 0;
  const visit = (entry: Entry, depth: number): boolean => {
    if (++seen > LIMITS.entries) throw new LimitError(`find in ${start.text}`, `${LIMITS.entries} files`);
    if (depth >= expression.depth.min) expression.test(entry);
    if (entry.pruned || depth >= expression.depth.max || !entry.type.isDirectory()) return true;
    const [shown, folder] = [
      entry.shown.replace(/\/?$/, '/'),
      entry.path.endsWith(sep) ? entry.path : entry.path + sep,
    ];
    const childOf = (child: Entry['type'] & { name: string }): Entry => ({
      shown: shown + child.name,
      path: folder + child.name,
      name: child.name,
      type: child,
    });
    return (
      (isOwn || seen < MAX_ENTRIES_OUTSIDE) && entriesOf(folder).every((child) => visit(childOf(child), depth + 1))
    );
  };
  return visit({ shown: start.text, path, name: basename(start.text), type }, 0);
}

function isOwnFolder(path: string, { place }: Invocation): boolean {
  const real = realPath(path);
  return isInProject(real, place) || isTemporary(real, place);
}

const deletes = ({ name, command }: Action): boolean => name === '-delete' || command[0]?.text === 'rm';

/** Where nothing narrows the search, or it lies outside the project, the starting point says all that matters. */
function deleteWholeTree(start: Arg, expression: Expression, call: Invocation): boolean {
  const path = call.pathOf(start);
  if (path === undefined) return false;
  const { isNarrowed, picksType, depth, actions } = expression;
  const removesFolders = !picksType && actions.some(({ command }) => command.some(({ text }) => /^-\w*r/i.test(text)));
  const empties = !isNarrowed && (depth.max === Number.POSITIVE_INFINITY || removesFolders);
  if (!empties && isOwnFolder(path, call) && !call.elsewhere) return false;
  call.emit({ kind: 'remove', path, recursive: true, partial: true, empties: empties ? path : undefined });
  return true;
}

function analyse(call: Invocation): Output {
  const args = call.args.filter(({ text }) => !/^-[HLPE]$/.test(text));
  const end = args.findIndex(({ text }) => /^[-(!]/.test(text));
  const typed = end < 0 ? args : args.slice(0, end);
  const expression = new Expression(args.slice(typed.length));
  const { actions } = expression;
  const via = expression.seeksNames ? 'find-by-name' : 'find';
  const starts = (typed.length > 0 ? typed : [literal('.')]).filter(
    (start) => !(actions.some(deletes) && deleteWholeTree(start, expression, call)),
  );
  const unseen = lazy((): Arg[] =>
    starts
      .filter((start) => !walkFrom(start, expression, call))
      .map((start) => ({ ...unknown(`${start.text}/…`), prefix: start.known ? `${start.text}/` : start.prefix, via })),
  );
  const argsOf = (entries: Entry[]): Arg[] => entries.map(({ shown }) => ({ ...literal(shown), via }));
  const foundBy = ({ entries }: Action): Arg[] => [...unseen(), ...argsOf(entries)];
  const outputs = actions.map((action) => {
    if (action.name !== '-delete')
      return action.command.length > 0 ? runForEach(call, action.command, '{}', foundBy(action)) : {};
    // A folder is deleted only once it is empty.
    removeFiles(call, unseen(), true);
    removeFiles(call, argsOf(action.entries.filter(({ type }) => !type.isDirectory())), false);
    return {};
  });
  const [only] = actions;
  if (actions.length > 1 || !only?.name.startsWith('-print') || only.name === '-printf')
    return { carries: carriedBy(outputs) };
  const text = (): string | undefined =>
    unseen().length > 0 ? undefined : printedLines(only.entries.map(({ shown }) => shown));
  return deferred(text, { via, unlisted: unseen });
}

export const find: Program = defineProgram('find gfind', analyse);
