import { basename, dirname, join } from 'node:path';
import { textIfReadable } from '../lib/files.ts';
import { inMainCheckout } from '../lib/git/checkout.ts';
import { memoize } from '../lib/memoize.ts';
import { identityOf } from '../lib/paths/identity.ts';
import type { Place } from '../lib/paths/place.ts';
import { digest } from '../lib/text.ts';
import type { ToolCall } from './call.ts';
import type { Arg, Effect, Run } from './effect.ts';

// What rules build their scopes from.

/** A file's identity, which is the same in each of the project's worktrees. */
export function fileKey(path: string, place: Place): string {
  return identityOf(join(inMainCheckout(dirname(path)), basename(path)), place);
}

const runsIn = memoize((call: ToolCall) => {
  let run: Run | undefined;
  return new Map(
    call.effectsWithRemoteFiles().map((effect): [Effect, Run | undefined] => {
      if (effect.kind === 'run') run = effect;
      return [effect, run];
    }),
  );
});

/** The command that an effect stands in or follows. */
export const runOf = (effect: Effect, call: ToolCall): Run | undefined => runsIn(call).get(effect);

export const wordsOf = ({ args }: Run): string[] => args.map(({ text }) => text);

/** The content of the files that tell a tool what to destroy, such as SQL or a manifest: its own, and those of its script. */
export function inputsOf(hazard: Effect, call: ToolCall): string[] {
  return call.effectsWithRemoteFiles().flatMap((read) => {
    if (read.kind !== 'read' || read.where || read.script !== hazard.script) return [];
    const isInput = runOf(read, call) === runOf(hazard, call) || read.to === 'used' || read.to === 'sent';
    return isInput ? digest(textIfReadable(read.path) ?? '') : [];
  });
}

/** Options that change only what a tool asks or prints. */
const QUIET_OPTION = /^(?:-[yq]|--(?:yes|quiet|silent|verbose|no-colou?r|non-interactive|generate-notes))$/;
/** Options whose value is prose, or differs each time. */
const PROSE_OPTION = /^--(?:message|notes|notes-file|title|body|description|comment|otp)$/;
const QUIET_VARIABLE = /^(?:CI|NO_COLOR|FORCE_COLOR|TERM|DEBUG|PAGER|LANG|LC_\w+|npm_(?:package|lifecycle)_\w+)$/;
/** Programs that start another without changing where it acts. */
const LAUNCHER =
  /^(?:sudo|env|time|timeout|nice|nohup|command|exec|eval|source|\.|(?:ba|da|z)?sh|pwsh|make|np[mx]|pnp[mx]|yarn|bunx?|deno|uvx?|poetry|bundle)$/;

/** Splits `--name=value` in two. */
function splitOption(arg: Arg): Arg[] {
  const [, name, value = ''] = /^(--[\w-]+)=(.*)$/s.exec(arg.text) ?? [];
  return name
    ? [
        { text: name, known: true },
        { text: value, known: arg.known },
      ]
    : [arg];
}

/** A program's arguments in a fixed order. Each option stays with the words that follow it. */
function argumentsOf({ args }: Run): string[][] | undefined {
  const words = args.flatMap(splitOption);
  const isProse = (index: number): boolean => PROSE_OPTION.test(words[index]?.text ?? '');
  const telling = words.filter(({ text }, index) => !QUIET_OPTION.test(text) && !isProse(index) && !isProse(index - 1));
  if (!telling.every(({ known }) => known)) return undefined;
  const groups: string[][] = [['']];
  for (const { text } of telling) {
    if (/^--?[a-z]/i.test(text)) groups.push([text]);
    else groups.at(-1)?.push(text);
  }
  // The sort keeps the order of a repeated option, of which the last may win.
  return groups.sort(([a = ''], [b = '']) => a.localeCompare(b));
}

/** The wrappers that say where a program runs, as `ssh prod` does, each up to the command that it is given. */
function wrappersOf(run: Run, wrappers: readonly Run[]): Run[] {
  return wrappers.flatMap((wrapper, index) => {
    const inner = [...wrappers.slice(index + 1), run].map(({ program }) => program);
    const end = wordsOf(wrapper).findLastIndex((word) => word.split(/[\s/;&|]/).some((part) => inner.includes(part)));
    return LAUNCHER.test(wrapper.program) ? [] : { ...wrapper, args: wrapper.args.slice(0, end < 0 ? undefined : end) };
  });
}

/** The variables and wrappers with which the command line starts a program. Undefined where a value is not known. */
export function surroundingsOf(run: Run): string[] | undefined {
  const { variables, wrappers } = run.surroundings?.() ?? {};
  if (!variables || !wrappers) return undefined;
  const set = Object.entries(variables).filter(([name]) => !QUIET_VARIABLE.test(name));
  const around = wrappersOf(run, wrappers);
  const values = [...set.map(([, value]) => value), ...around.flatMap(({ args }) => args)];
  if (!values.every(({ known }) => known)) return undefined;
  return [
    ...set.map(([name, { text }]) => `${name}=${text}`).sort(),
    ...around.map((wrapper) => [wrapper.program, ...wordsOf(wrapper)].join(' ')),
  ];
}

/** One program's start, however it is spelt, and a form to show. Undefined where a part of it is not known. */
export function signatureOf(run: Run | undefined): { key: unknown[]; shown: string } | undefined {
  const [args, surroundings] = run ? [argumentsOf(run), surroundingsOf(run)] : [];
  const input = run?.surroundings?.().input;
  if (!run || !args || !surroundings || input === undefined) return undefined;
  const shown = [...surroundings, run.program, ...wordsOf(run)].join(' ');
  return { key: [run.program, args, surroundings, input], shown: `\`${shown}\`` };
}
