import { osascriptArguments } from '../../lib/mac-alert.ts';
import type { Place } from '../../lib/paths/place.ts';
import { run } from '../../lib/process/run.ts';
import { escapeMarkup, oneLine, ZERO_WIDTH_SPACE } from '../../lib/text.ts';
import { codeOf } from '../../lib/values.ts';
import type { Alert } from './alert.ts';

// node-notifier serves Linux and the BSDs. Its programs for macOS and Windows cannot be put in a bundle, so those
// systems' own tools stand in. Its index is never imported: that would bring the fallback to Growl, over the network.

const TIMEOUT_MS = 5000;

export interface DesktopFault {
  message: string;
  /** There is no desktop to notify here, as on a server. That is nobody's mistake. */
  isAbsent: boolean;
}

const POWERSHELL = [
  "$ErrorActionPreference = 'Stop'",
  '$toasts = [Windows.UI.Notifications.ToastNotificationManager, Windows.UI.Notifications, ContentType = WindowsRuntime]',
  '$xml = $toasts::GetTemplateContent([Windows.UI.Notifications.ToastTemplateType]::ToastText02)',
  "$lines = $xml.GetElementsByTagName('text')",
  '$null = $lines.Item(0).AppendChild($xml.CreateTextNode($env:BELAY_TITLE))',
  '$null = $lines.Item(1).AppendChild($xml.CreateTextNode($env:BELAY_MESSAGE))',
  // Windows shows toasts only for an application that it knows, so this is PowerShell's own id.
  "$notifier = $toasts::CreateToastNotifier('{1AC14E77-02E7-4E5D-B744-2EB1AE5198B7}\\WindowsPowerShell\\v1.0\\powershell.exe')",
  '$notifier.Show([Windows.UI.Notifications.ToastNotification]::new($xml))',
];

async function byProgram(program: string, args: string[], place: Place): Promise<DesktopFault | undefined> {
  const options = { cwd: place.home, env: place.env, timeoutMs: TIMEOUT_MS };
  const { status, how, stderr } = await run({ program, args }, options);
  if (status === 'passed') return undefined;
  return { message: oneLine(`${program} ${how} ${stderr}`, 300), isAbsent: status === 'missing' };
}

function onMac(alert: Alert, place: Place): Promise<DesktopFault | undefined> {
  return byProgram('osascript', osascriptArguments(alert), place);
}

function onWindows({ title, message }: Alert, place: Place): Promise<DesktopFault | undefined> {
  // Only the variables that WSLENV names cross from WSL to Windows.
  const env = { ...place.env, BELAY_TITLE: title, BELAY_MESSAGE: message, WSLENV: 'BELAY_TITLE:BELAY_MESSAGE' };
  const args = ['-NoProfile', '-NonInteractive', '-Command', POWERSHELL.join('; ')];
  return byProgram('powershell.exe', args, { ...place, env });
}

/** notify-send reads backslash escapes in the body and a leading dash as an option, and the desktop reads markup. */
function bodyOf(message: string): string {
  return escapeMarkup(message).replaceAll('\\', '\\\\').replace(/^-/, `${ZERO_WIDTH_SPACE}-`);
}

async function onLinux({ title, message, app }: Alert, { env }: Place): Promise<DesktopFault | undefined> {
  const { default: NotifySend } = await import('node-notifier/notifiers/notifysend');
  const notification = { title, message: bodyOf(message), 'app-name': app };
  const error = await new Promise<unknown>((resolve) => {
    setTimeout(() => resolve(new Error('it did not finish in time')), TIMEOUT_MS).unref();
    new NotifySend().notify(notification, resolve);
  });
  // On success, node-notifier passes the program's warnings as a string in the error's place.
  if (!(error instanceof Error)) return undefined;
  if (codeOf(error) === 'ENOENT') return { message: 'notify-send is not installed', isAbsent: true };
  // The first of several lines repeats the command, and so the alert.
  const cause = error.message.replace(/^.*\n/, '');
  return { message: oneLine(`notify-send failed: ${cause}`, 300), isAbsent: !env.DISPLAY && !env.WAYLAND_DISPLAY };
}

/** Shows a notification on this machine's desktop. The text is only ever data: an argument or a variable. */
export function showOnDesktop(
  alert: Alert,
  place: Place,
  platform: NodeJS.Platform = process.platform,
): Promise<DesktopFault | undefined> {
  if (platform === 'darwin') return onMac(alert, place);
  return platform === 'win32' || place.env.WSL_DISTRO_NAME ? onWindows(alert, place) : onLinux(alert, place);
}
