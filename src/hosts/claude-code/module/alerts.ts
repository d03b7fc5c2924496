import { osascriptArguments } from '../../../lib/mac-alert.ts';
import type { Fields } from '../../../lib/values.ts';
import type { PassedAlert } from '../frames.ts';
import type { Engine, Next, Result } from './engine.ts';

let lastShown = 0;

async function show($: Engine, alert: PassedAlert): Promise<void> {
  const sent = await $.ui.notify(alert.message, { title: alert.title }).catch(() => undefined);
  // A bell has no text.
  if (!sent?.isSent || sent.channel === 'terminal_bell')
    await $.process.run(['osascript', ...osascriptArguments(alert)]);
}

/**
 * Runs an event's command hooks, and shows the alert that Belay's script leaves meanwhile. It leaves one on macOS, where
 * `osascript` shows nothing, and reports no failure, until the user allows Script Editor's notifications.
 */
export async function withAlerts($: Engine, event: Fields, next: Next<Fields>): Promise<Result> {
  // Showing an alert raises this very event.
  if (event.notification_type === 'plugin_notification') return next(event);
  const { CLAUDE_PID: pid, HOME: home, CLAUDE_CONFIG_DIR: moved } = await $.process.hookEnv();
  const file = `${moved || `${home}/.claude`}/belay/windows/alert-${pid}`;
  const startedAt = Date.now();
  await $.env.set('BELAY_ALERT_FILE', `${pid}:${file}`);
  const result = await next(event).finally(() => $.env.set('BELAY_ALERT_FILE', ''));
  const alert: PassedAlert | undefined = await $.fs
    .read(file)
    .then(JSON.parse)
    .catch(() => undefined);
  if (alert && alert.time >= startedAt && alert.time > lastShown) {
    lastShown = alert.time;
    await show($, alert).catch(() => {});
  }
  return result;
}
