import type { Setup } from '../../core/runtime/setup.ts';
import { bytesOf } from '../../hooks/summary/edits.ts';
import { changesOf } from '../../hooks/summary/turn-report.ts';
import { shortened } from '../../lib/text.ts';
import { netChanges } from '../../workspace/changes.ts';
import { classify } from '../../workspace/classify.ts';
import type { Change } from '../../workspace/history/step.ts';
import { diffOf, SECRET_FILE } from '../output/diff.ts';
import type { KnownTurn } from './turns.ts';

export interface FileDiff {
  lines: string[];
  added: number;
  removed: number;
  /** Why lines are left out. */
  note?: string;
}

const MOST_LINES = { file: 1000, page: 100_000 };
const LONGEST_LINE = 1000;

const without = (note: string): FileDiff => ({ lines: [], added: 0, removed: 0, note });

const hashesOf = ({ before, after }: Change): string[] =>
  [before, after].flatMap((version) => (version.kind === 'file' && version.size > 0 ? version.hash : []));

function fitted(all: string[]): FileDiff {
  const lines = all.slice(0, MOST_LINES.file).map((line) => shortened(line, LONGEST_LINE));
  const count = (sign: string): number => all.filter((line) => line.startsWith(sign)).length;
  const note = all.length > lines.length ? `${all.length - lines.length} more lines are not shown.` : undefined;
  return { lines, added: count('+'), removed: count('-'), note };
}

/** Gives the diff of a file that a turn lists, until the page is full. */
export function diffReader(known: KnownTurn[], setup: Setup): (turn: string) => (name: string) => FileDiff {
  const turns = new Map(known.map((turn) => [turn.id, turn]));
  let room = MOST_LINES.page;
  return (id) => {
    const turn = turns.get(id);
    const changes = turn ? netChanges(changesOf(turn, turn.trees)) : [];
    // A secret file that was moved or copied is still one, whatever its new name.
    const secret = changes.filter(({ path }) => classify(path, setup).secret).flatMap(hashesOf);
    return (name) => {
      const change = changes.find((each) => each.name === name);
      if (!turn || !change) return without('Undo has no copy of this change.');
      if (hashesOf(change).some((hash) => secret.includes(hash))) return without(SECRET_FILE);
      if (room <= 0) return without('The page is full. Choose a shorter time, or one session.');
      const all = diffOf(change, (version) => bytesOf(change.path, version, turn.trees[0].store), setup);
      const diff = typeof all === 'string' ? without(all) : fitted(all);
      room -= diff.lines.length;
      return diff;
    };
  };
}
