import { catalog } from '#generated/catalog';
import type { Place } from '../../effects/place.ts';
import { logFolder } from '../../state/log.ts';
import { telemetryFolder } from '../../state/telemetry.ts';
import { DAY_MS } from '../../support/clock.ts';
import { oneLine, plural } from '../../support/text.ts';
import { type Fields, isFields } from '../../support/values.ts';
import { shownPath } from '../here.ts';
import { filesInScope, latest, oldestFirst, telemetrySieve } from '../history/entries.ts';
import { filterSieve } from '../history/log-filter.ts';
import { localTime } from '../output/words.ts';
import { type ClaudeSettings, inForce } from './claude-settings.ts';
import { type Finding, note, ok, problem, warning } from './finding.ts';

const RECENT_EVENTS = 200;

function isEnabledIn({ enabledPlugins }: Fields): boolean | undefined {
  const ours = Object.entries(isFields(enabledPlugins) ? enabledPlugins : {}).filter(([id]) => id.startsWith('belay@'));
  return ours.length > 0 ? ours.some(([, value]) => value === true) : undefined;
}

/** Whether Claude Code's settings let the plugin run. */
export function installation(all: ClaudeSettings[], place: Place): Finding[] {
  const silenced = ['disableAllHooks', 'allowManagedHooksOnly'].flatMap((key) => {
    const set = inForce(all, (values) => values[key]);
    if (set?.value !== true) return [];
    const where = `${key} is set in ${shownPath(set.file, place)}`;
    if (key === 'disableAllHooks') return problem(`${where}, so no hook runs.`, 'Remove it.');
    return warning(`${where}.`, 'Ask your administrator to enable Belay in the managed settings.');
  });
  const enabled = inForce(all, isEnabledIn);
  if (!enabled) {
    const fix = 'Unless you load it with --plugin-dir: claude plugin install belay --marketplace PATH_OR_URL';
    return [warning("No settings file of Claude Code's enables the plugin here.", fix), ...silenced];
  }
  const where = shownPath(enabled.file, place);
  const off = problem(`The plugin is disabled in ${where}.`, 'Run "claude plugin enable belay".');
  return [enabled.value ? ok(`The plugin is enabled in ${where}.`) : off, ...silenced];
}

const ON_SCRIPTS = warning(
  "Calls go through one-shot scripts. A failing command's output, @file mentions and skills' inline commands are not covered there, and a prompt with a secret is held back, not rewritten.",
  'The worker needs Claude Code 2.1.287 or later, with hooks modules allowed, and not on native Windows.',
);

/** When the plugin's hooks last fired in this project, and on which road. */
export function activity(place: Place): Finding[] {
  const scope = { project: place.mainProject };
  const recent = latest(RECENT_EVENTS, filesInScope(telemetryFolder(place), scope), telemetrySieve(scope))
    // The user's own hooks always run as scripts.
    .filter(({ runs }) => runs.some(({ hook }) => Object.hasOwn(catalog, hook)));
  const last = recent.at(-1);
  if (!last) return [warning('No hook has fired in this project yet.', 'Start Claude Code here, or restart it.')];
  const fired = ok(`Hooks last fired here at ${localTime(last.time)}.`);
  const call = recent.findLast(({ event }) => event === 'PreToolUse');
  if (!call) return [fired, note('No recent tool call shows whether the worker or the scripts answer.')];
  return [fired, call.road === 'worker' ? ok('Calls go through the resident worker.') : ON_SCRIPTS];
}

/** For each hook that failed here in the last day, its latest message. */
export function failures(place: Place): Finding[] {
  const filter = { project: place.mainProject, since: new Date(Date.now() - DAY_MS), verdict: ['failure'] };
  const byHook = new Map<string, { count: number; message: string }>();
  for (const { hook = '', message = '' } of oldestFirst(filesInScope(logFolder(place), filter), filterSieve(filter)))
    byHook.set(hook, { count: (byHook.get(hook)?.count ?? 0) + 1, message });
  return [...byHook].map(([hook, { count, message }]) =>
    warning(
      `${hook} failed ${plural(count, 'time')} in the last day, lately: ${oneLine(message, 200)}`,
      'See "belay log --verdict failure".',
    ),
  );
}
