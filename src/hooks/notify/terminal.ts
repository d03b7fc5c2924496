import type { Alert } from './alert.ts';

const BELL = '\x07';
const osc = (...fields: (string | number)[]): string => `\x1b]${fields.join(';')}${BELL}`;

const osc9 = ({ title, message }: Alert): string => osc(9, `${title}: ${message}`);
const osc99 = ({ title, message }: Alert): string => osc(99, '', `${title}: ${message}`);
/** A semicolon would end the field. */
const osc777 = ({ title, message }: Alert): string =>
  osc(777, 'notify', title.replaceAll(';', ','), message.replaceAll(';', ','));

/** The terminals that turn a sequence into a notification, by what they put in the environment. */
const TERMINALS = [
  { name: /kitty/i, sequence: osc99 },
  { name: /iterm/i, sequence: osc9 },
  { name: /ghostty|wezterm|warp|^foot/i, sequence: osc777 },
];

function terminalOf(env: NodeJS.ProcessEnv): (typeof TERMINALS)[number] | undefined {
  // An editor's terminal inherits the other variables of the one that started the editor. SSH and tmux hide this one.
  const names = env.TERM_PROGRAM && env.TERM_PROGRAM !== 'tmux' ? [env.TERM_PROGRAM] : [env.LC_TERMINAL, env.TERM];
  return TERMINALS.find(({ name }) => names.some((candidate) => name.test(candidate ?? '')));
}

/** Whether a sequence is sure to become a notification. tmux and screen drop it unless the user lets it through. */
export function terminalNotifies(env: NodeJS.ProcessEnv): boolean {
  return terminalOf(env) !== undefined && !env.TMUX && !env.STY;
}

/** The agent wraps this for tmux and screen itself. Where it may not be understood, the bell goes with it. */
export function sequenceOf(alert: Alert, env: NodeJS.ProcessEnv): string {
  return (terminalOf(env)?.sequence ?? osc9)(alert) + (terminalNotifies(env) ? '' : BELL);
}
