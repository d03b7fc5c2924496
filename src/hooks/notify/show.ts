import type { Alert, Sender } from './alert.ts';
import { type DesktopFault, showOnDesktop } from './desktop.ts';
import { sequenceOf, terminalNotifies } from './terminal.ts';

export const WAYS = ['auto', 'desktop', 'terminal', 'none'] as const;

interface Showing {
  /** Set when the desktop was tried. */
  desktop?: { fault?: DesktopFault };
  /** For the caller to send to the terminal. */
  sequence?: string;
}

/** Alerts the user once: by the terminal or on the desktop, never both. */
export async function show(alert: Alert, via: (typeof WAYS)[number], sender: Sender): Promise<Showing> {
  if (via === 'none') return {};
  const { env } = sender.place;
  const sequence = sequenceOf(alert, env);
  // Over SSH, this machine's desktop is not the one in front of the user.
  const isRemote = Boolean(env.SSH_CONNECTION || env.SSH_TTY);
  const suitsTerminal = isRemote || (sender.host.hasTerminal(env) && terminalNotifies(env));
  if (via === 'terminal' || (via === 'auto' && suitsTerminal)) return { sequence };
  const fault = await showOnDesktop(alert, sender.place);
  return { desktop: { fault }, sequence: fault && via === 'auto' ? sequence : undefined };
}
