import { switchesIn } from '../../analysis/programs/claude-settings.ts';
import type { Effect, Remove, Write } from '../../core/effect.ts';
import { textIfReadable } from '../../lib/paths/paths.ts';

const MENTIONS_SWITCH = /disableAllHooks|allowManagedHooksOnly|enabledPlugins|BELAY_WORKER|CLAUDE_CONFIG_DIR|belay@/;

/** Whether a change to one of Claude Code's settings files would, or might, turn the guards off. */
export function loosensSettings(change: Write | Remove, file: string, effects: readonly Effect[]): boolean {
  const old = textIfReadable(file) ?? '';
  const before = switchesIn(old) ?? { on: [], off: [] };
  const text = change.kind === 'write' ? change.after?.() : '';
  const after = switchesIn(text);
  if (after) {
    return after.off.some((item) => !before.off.includes(item)) || before.on.some((item) => !after.on.includes(item));
  }
  // Claude Code drops a file that does not parse, and Belay with it.
  if (text !== undefined && before.on.length > 0) return true;
  // The outcome cannot be worked out, so the words of the call have to tell.
  const said = effects.map((effect) =>
    effect.kind === 'typed' ? effect.text : effect.kind === 'write' && effect.added,
  );
  const flips = old.includes('disableAllHooks') && said.some((words) => words && /\btrue\b/.test(words));
  return flips || said.some((words) => words && MENTIONS_SWITCH.test(words));
}
