import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type * as Published from 'belay';
import type { Context } from '../src/core/context.ts';
import type { Effect } from '../src/core/effect.ts';
import type { Events } from '../src/core/events.ts';
import type { Verdict } from '../src/core/verdict.ts';
import { ROOT, write } from './output.ts';

const SOURCE = join(ROOT, 'scripts/templates');

type Handlers = Required<NonNullable<Published.Hook['on']>>;
/** The others are made for users in src/hooks/own/effects.ts, which is checked against the same types. */
type PassedOn = Exclude<Published.Effect, Published.Tool | Published.Commit | Published.Push>;
type Promised = [PassedOn, Published.Context, { [Name in keyof Handlers]: Parameters<Handlers[Name]>[0] }];
type Kept<Given extends Promised> = Given;

/** Fails the type check when belay.d.ts promises users something that the runtime does not give. */
export type TypesAreTrue = Kept<[Extract<Effect, Pick<PassedOn, 'kind'>>, Context<Record<string, unknown>>, Events]>;

type Understood<Answer extends Pick<Verdict, keyof Published.Verdict>> = Answer;

/** The same for what it lets a handler answer. */
export type AnswersAreRead = Understood<Published.Verdict>;

/** A template's only TypeScript is its `Hook` type, which JavaScript says in comments. */
function asJavaScript(template: string): string {
  const code = template
    .replace(/^import type .* from 'belay';\n/m, '')
    .replace(/^export default /m, "/** @type {import('belay').Hook} */\n$&")
    .replace(/ satisfies Hook;$/m, ';');
  return `/// <reference path="belay.d.ts" />\n${code}`;
}

/** Writes what `belay new` copies. */
export function writeTemplates(): void {
  for (const name of readdirSync(SOURCE)) {
    const kind = /^([\w-]+)\.ts$/.exec(name)?.[1];
    if (kind) write(`dist/templates/${kind}.mjs`, asJavaScript(readFileSync(join(SOURCE, name), 'utf8')));
    else cpSync(join(SOURCE, name), join(ROOT, 'dist/templates', name), { recursive: true });
  }
}
