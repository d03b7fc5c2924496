import type { Dirent } from 'node:fs';
import type { Arg } from '../../../core/effect.ts';
import { statOf } from '../../../lib/files.ts';
import { entriesOf } from '../../../lib/folders.ts';
import { regExpOf, wildcard } from '../../../lib/patterns.ts';

export interface Entry {
  /** As `find` would print it. */
  shown: string;
  path: string;
  name: string;
  type: Pick<Dirent, 'isFile' | 'isDirectory' | 'isSymbolicLink'>;
  pruned?: boolean;
}

/** Something that `find` does with entries, and the entries that reach it. */
export interface Action {
  name: string;
  command: Arg[];
  entries: Entry[];
}

/** Undefined: it may go either way, as for a test of age or size. */
type Test = (entry: Entry) => boolean | undefined;

const TAKES_VALUE =
  /^-(?:[acm](?:time|min)|newer\w*|type|m..depth|printf|size|perm|user|group|[ug]id|links|inum|regextype|fstype|i?lname)$/;

const not =
  (test: Test): Test =>
  (entry) => {
    const outcome = test(entry);
    return outcome === undefined ? undefined : !outcome;
  };

/** Tries tests in turn until one gives `decisive`: false for "and", true for "or". */
const shortCircuit =
  (decisive: boolean, tests: Test[]): Test =>
  (entry) => {
    let outcome: boolean | undefined = !decisive;
    for (const test of tests) {
      const result = test(entry);
      if (result === decisive) return decisive;
      if (result === undefined) outcome = undefined;
    }
    return outcome;
  };

/** The part of a `find` command after its starting points. */
export class Expression {
  readonly actions: Action[] = [];
  readonly depth = { min: 0, max: Number.POSITIVE_INFINITY };
  /** Whether it asks for certain names, and whether anything but type and depth narrows it. */
  seeksNames = false;
  isNarrowed = false;
  picksType = false;
  readonly test: Test;
  private at = 0;
  private negations = 0;

  constructor(private readonly args: readonly Arg[]) {
    const test = this.alternatives();
    this.test = this.actions.length > 0 ? test : shortCircuit(false, [test, this.action('-print')]);
  }

  private accept(...words: string[]): boolean {
    const isNext = words.includes(this.args[this.at]?.text ?? '');
    if (isNext) this.at++;
    return isNext;
  }

  private alternatives(): Test {
    const alternatives: Test[][] = [[]];
    while (this.at < this.args.length && !this.accept(')')) {
      if (this.accept('-o', '-or', ',')) alternatives.push([]);
      else if (!this.accept('-a', '-and')) alternatives.at(-1)?.push(this.term());
    }
    const groups = alternatives.map((tests) => shortCircuit(false, tests));
    return shortCircuit(true, groups);
  }

  private term(): Test {
    if (this.accept('(')) return this.alternatives();
    if (!this.accept('!', '-not')) return this.primary(this.args[this.at++]?.text ?? '');
    this.negations++;
    const test = not(this.term());
    this.negations--;
    return test;
  }

  private action(name: string, command: Arg[] = []): Test {
    const action: Action = { name, command, entries: [] };
    this.actions.push(action);
    return (entry) => (action.entries.push(entry) > 0 && command.length === 0) || undefined;
  }

  private nameTest(word: string): Test {
    const value = this.args[this.at++];
    const flags = word.startsWith('-i') ? 'i' : '';
    const isName = word.endsWith('name') && !word.endsWith('wholename');
    this.isNarrowed ||= value?.text !== '*';
    this.seeksNames ||= this.negations === 0 && value?.text !== '*' && this.args[this.at]?.text !== '-prune';
    if (!value?.known) return () => undefined;
    const pattern = word.endsWith('regex')
      ? regExpOf(`^(?:${value.text.replace(/\\([()|])/g, '$1')})$`, flags)
      : wildcard(value.text, flags);
    return (entry) => pattern?.test(isName ? entry.name : entry.shown);
  }

  private typeTest(letters: string | undefined): Test {
    this.picksType = true;
    // Links, sockets and the like are a small part of any folder.
    this.isNarrowed ||= !/[fd]/.test(letters ?? '');
    return ({ type }) => letters?.includes(type.isDirectory() ? 'd' : type.isSymbolicLink() ? 'l' : 'f');
  }

  private command(): Arg[] {
    const start = this.at;
    while (this.at < this.args.length && !this.accept(';', '+')) this.at++;
    return this.args.slice(start, this.at - 1);
  }

  private primary(word: string): Test {
    if (/^-i?(?:name|path|wholename|regex)$/.test(word)) return this.nameTest(word);
    if (/^-(?:exec|ok)(?:dir)?$/.test(word)) return this.action(word, this.command());
    if (/^-(?:delete|print0?|ls)$/.test(word)) return this.action(word);
    if (word === '-prune') return (entry) => Reflect.set(entry, 'pruned', true);
    if (/^-(?:depth|xdev|mount|follow|true)$/.test(word)) return () => true;
    const value = TAKES_VALUE.test(word) ? this.args[this.at++]?.text : '';
    if (word === '-printf') return this.action(word);
    if (word === '-type') return this.typeTest(value);
    if (word.endsWith('depth')) {
      this.depth[word === '-maxdepth' ? 'max' : 'min'] = Number(value);
      return () => true;
    }
    this.isNarrowed = true;
    if (word !== '-empty') return () => undefined;
    return ({ type, path }) => (type.isDirectory() ? entriesOf(path).length === 0 : statOf(path)?.size === 0);
  }
}
