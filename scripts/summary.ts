import { defineHook } from '../src/core/hook.ts';
import { isSentBack } from '../src/core/sent-back.ts';
import { ignoringStateErrors } from '../src/core/state/records.ts';
import {
  type Change,
  commitsSince,
  latestCommits,
  type SessionStart,
  sessionStartIn,
  uncommittedIn,
} from '../src/hooks/summary/work.ts';
import { checkoutOf } from '../src/lib/git/checkout.ts';
import { firstFew, oneLine, plural } from '../src/lib/text.ts';

const NOTHING = 'Belay: no uncommitted files.';
const FULL_FILES = 50;
const FULL_COMMITS = 5;

interface Memory {
  outset?: SessionStart;
  shown?: string;
}

type Tidy = (text: string) => string;

function overview(changes: Change[], commits: string[], tidy: Tidy): string[] {
  const [latest] = commits;
  const paths = changes.map(({ path }, index) => (index < 3 ? tidy(path) : path));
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
    stop(_, { place, settings, verdicts, secrets, recall, remember }) {
      const changes = !isSentBack(verdicts) && checkoutOf(place.cwd) && uncommittedIn(place);
      if (!changes) return;
      const { outset = sessionStartIn(place), shown = NOTHING } = recall<Memory>() ?? {};
      const tidy: Tidy = (text) => oneLine(secrets().mask(text), 80);
      const lines = overview(changes, commitsSince(outset, place), tidy);
      if (settings.full) lines.push(...details(changes, latestCommits(FULL_COMMITS, place), tidy));
      const text = lines.join('\n');
      ignoringStateErrors(() => remember({ outset, shown: text } satisfies Memory));
      return text === shown ? undefined : { toUser: text };
    },
  },
});
