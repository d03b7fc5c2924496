import { catalog } from '#generated/catalog';
import { type Finding, ok, warning } from '../../core/finding.ts';
import type { AgentChecks } from '../../core/host.ts';
import type { Setup } from '../../core/runtime/setup.ts';
import { logFolder } from '../../core/state/log.ts';
import { type TelemetryEntry, telemetryFolder } from '../../core/state/telemetry.ts';
import { claudeCode } from '../../hosts/claude-code/host.ts';
import { DAY_MS } from '../../lib/clock.ts';
import { oneLine, plural } from '../../lib/text.ts';
import { entryFilterOf, filesInScope, latest, oldestFirst, telemetryFilter } from '../history/entries.ts';
import { localTime } from '../output/print.ts';
import { ownCommand } from '../own-command.ts';

const RECENT_EVENTS = 200;

function recentEvents({ place, host }: Setup): TelemetryEntry[] {
  const scope = { project: place.mainProject };
  const recent = latest(RECENT_EVENTS, filesInScope(telemetryFolder(place), scope), () => telemetryFilter(scope));
  const own = recent.filter((entry) => (entry.host ?? claudeCode.id) === host.id);
  // The user's own hooks always run as scripts.
  return own.filter(({ runs }) => runs.some(({ hook }) => Object.hasOwn(catalog, hook)));
}

/** The events of any hook in this project, from a time on. */
export function eventsSince(time: string, { place, host }: Setup): TelemetryEntry[] {
  const scope = { project: place.mainProject, since: new Date(time) };
  const entries = [...oldestFirst(filesInScope(telemetryFolder(place), scope), telemetryFilter(scope))];
  return entries.filter((entry) => (entry.host ?? claudeCode.id) === host.id);
}

export function hasFiredLately(setup: Setup): boolean {
  return recentEvents(setup).some(({ time }) => Date.now() - Date.parse(time) < DAY_MS);
}

/** When the plugin's hooks last fired in this project, and by which transport. */
export function activity(setup: Setup, checks: AgentChecks): Finding[] {
  const recent = recentEvents(setup);
  const last = recent.at(-1);
  if (!last)
    return [warning('No hook has fired in this project yet.', `Start ${setup.host.name} here, or restart it.`)];
  return [ok(`Hooks last fired here at ${localTime(last.time)}.`), checks.transport?.(recent) ?? []].flat();
}

/** For each hook that failed here in the last day, its latest message. */
export function failures({ place }: Setup): Finding[] {
  const filter = { project: place.mainProject, since: new Date(Date.now() - DAY_MS), verdict: ['failure'] };
  const byHook = new Map<string, { count: number; message: string }>();
  for (const { hook = '', message = '' } of oldestFirst(filesInScope(logFolder(place), filter), entryFilterOf(filter)))
    byHook.set(hook, { count: (byHook.get(hook)?.count ?? 0) + 1, message });
  const fix = `See "${ownCommand('log --verdict failure')}".`;
  return [...byHook].map(([hook, { count, message }]) =>
    warning(`${hook} failed ${plural(count, 'time')} in the last day, most recently: ${oneLine(message, 200)}`, fix),
  );
}
