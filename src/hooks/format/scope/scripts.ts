import { join } from 'node:path';
import { namesIn, readText } from '../../../lib/files.ts';
import { isFields } from '../../../lib/values.ts';
import { valueIn } from '../configs.ts';
import { selectionsOfCommand, type TaskSite } from './commands.ts';
import type { Selection } from './selection.ts';

interface Task {
  name: string;
  line: string;
}

/** Tasks that format only what they have just written. */
const INCIDENTAL = /gen(?!eral)|build|compile|version|release|publish|change(log|set)|sync|update|extract|i18n|docs/i;
const MAKE_RULE = /^(\w[\w.-]*)[ \t]*:(?!=).*\n((?:\t.*\n?|#.*\n|\r?\n)*)/gm;
const CHECKING_SCRIPT = /^(lint|format|fmt|check|pre-commit)[\w-]*(\.sh)?$/;

function packageScripts(folder: string, mention: RegExp): Task[] {
  const scripts = valueIn(join(folder, 'package.json'), 'scripts');
  return Object.entries(isFields(scripts) ? scripts : {})
    .map(([name, line]) => ({ name, line: String(line) }))
    .filter(({ name, line }) => mention.test(line) || /format|fmt/.test(name));
}

function makeTargets(folder: string, mention: RegExp): Task[] {
  const rules = [...(readText(join(folder, 'Makefile')) ?? '').matchAll(MAKE_RULE)];
  return rules.flatMap(([, name = '', recipe = '']) => (mention.test(recipe) ? { name, line: `make ${name}` } : []));
}

function shellScripts(folder: string, mention: RegExp): Task[] {
  return ['scripts', '.husky'].flatMap((parent) =>
    namesIn(join(folder, parent))
      .filter((name) => CHECKING_SCRIPT.test(name) && mention.test(readText(join(folder, parent, name)) ?? ''))
      .map((name) => ({ name, line: `sh ${parent}/${name}` })),
  );
}

/** The files that a folder's package scripts, Makefile and shell scripts give to the formatter. */
export function scriptSelections(site: TaskSite): Selection[] {
  const { name, usage } = site.formatter;
  const mention = new RegExp([`\\b${name}\\b`, usage?.wrappers?.source ?? []].flat().join('|'), 'i');
  return [packageScripts, makeTargets, shellScripts]
    .flatMap((tasksIn) => tasksIn(site.folder, mention))
    .flatMap(({ name, line }) =>
      selectionsOfCommand(line, site).map((selection) => ({ ...selection, isIncidental: INCIDENTAL.test(name) })),
    );
}
