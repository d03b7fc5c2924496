import type { Context } from '../src/core/context.ts';
import { defineHook } from '../src/core/hook.ts';
import { isSentBack } from '../src/core/sent-back.ts';
import { ignoringStateErrors } from '../src/core/state/records.ts';
import { lossesOfTurn } from '../src/hooks/summary/losses.ts';
import {
  type Change,
  commitsSince,
  latestCommits,
  type SessionStart,
  sessionStartIn,
  uncommittedIn,
} from '../src/hooks/summary/work.ts';
import { quotedIfOdd } from '../src/hooks/undo/restore/names.ts';
import { checkoutOf } from '../src/lib/git/checkout.ts';
import { shownPath } from '../src/lib/paths/shown.ts';
import { firstFew, oneLine, plural } from '../src/lib/text.ts';
import { orUndefined } from '../src/lib/values.ts';

const NOTHING = 'Belay: no uncommitted files.';
const FULL_FILES = 50;
const FULL_COMMITS = 5;
const LOSSES_SHOWN = 5;

interface Memory {
  outset?: SessionStart;
  shown?: string;
  /** When the last turn ended. */
  endedAt?: number;
}

type Tidy = (text: string) => string;

function overview(changes: Change[], commits: string[], tidy: Tidy): string[] {
  const [latest] = commits;
  const paths = changes.map(({ path }, index) => (index < 3 ? tidy(quotedIfOdd(path)) : path));
  return [
    changes.length > 0 ? `Belay: ${plural(changes.length, 'uncommitted file')}: ${firstFew(paths, 3)}` : NOTHING,
    ...(latest ? [`${plural(commits.length, 'commit')} in this session, the latest: ${tidy(latest)}`] : []),
  ];
}

function details(changes: Change[], commits: string[], tidy: Tidy): string[] {
  return [
    ...changes.slice(0, FULL_FILES).map(({ status, path }) => `  ${status} ${tidy(path)}`),
    ...(changes.length > FULL_FILES ? [`  and ${changes.length - FULL_FILES} more`] : []),
    ...commits.map((commit) => `  ${tidy(commit)}`),
  ];
}

function losses(since: number, { place, session, host }: Context, tidy: Tidy): string[] {
  const lost = orUndefined(() => lossesOfTurn(place, session, since)) ?? [];
  const phrases = ['removed', 'overwrote'].flatMap((verb) => {
    const paths = lost.filter(({ how }) => how === verb).map(({ path }) => shownPath(path, place));
    const names = paths.map((path, index) => (index < LOSSES_SHOWN ? tidy(quotedIfOdd(path)) : path));
    return names.length > 0 ? `${verb} ${firstFew(names, LOSSES_SHOWN)}` : [];
  });
  if (phrases.length === 0) return [];
  return [
    `Belay: of your uncommitted files, this turn ${phrases.join(', and ')}.`,
    `To get one back: ${host.command('undo --turn PATH')}. Without a path, that takes back the whole turn.`,
  ];
}

export default defineHook({
  name: 'summary',
  summary: "Shows you the uncommitted files and the session's commits when a turn ends, if they have changed.",
  stage: 'report',
  settings: {
    full: {
      description: `Adds the status of each file, up to ${FULL_FILES}, and the last ${FULL_COMMITS} commits.`,
      type: 'boolean',
      default: false,
    },
  },
  on: {
    start(_, { place, recall, remember }) {
      // A session that is resumed or compacted keeps its outset.
      if (recall<Memory>()?.outset) return;
      remember({ outset: sessionStartIn(place) } satisfies Memory);
    },
    stop(_, context) {
      const { place, settings, verdicts, secrets, recall, remember } = context;
      if (isSentBack(verdicts)) return;
      const { outset = sessionStartIn(place), shown = NOTHING, endedAt = 0 } = recall<Memory>() ?? {};
      const tidy: Tidy = (text) => oneLine(secrets().mask(text), 80);
      const changes = checkoutOf(place.cwd) && uncommittedIn(place);
      const lines = changes ? overview(changes, commitsSince(outset, place), tidy) : [shown];
      if (changes && settings.full) lines.push(...details(changes, latestCommits(FULL_COMMITS, place), tidy));
      const text = lines.join('\n');
      const news = [...(text === shown ? [] : [text]), ...losses(endedAt, context, tidy)];
      ignoringStateErrors(() => remember({ outset, shown: text, endedAt: Date.now() } satisfies Memory));
      return news.length > 0 ? { toUser: news.join('\n') } : undefined;
    },
  },
});
