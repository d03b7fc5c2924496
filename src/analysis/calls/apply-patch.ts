import type { Effect } from '../../core/effect.ts';
import { applyChunks } from '../../lib/apply-patch/apply.ts';
import { addedBy, parsePatch } from '../../lib/apply-patch/parse.ts';
import { lazy } from '../../lib/memoize.ts';
import { likelyPath } from '../operands.ts';
import { defineProgram } from '../program.ts';

type Text = () => string | undefined;

/** A patch has the effects of a Write, an Edit, `mv` or `rm` on each of its files. */
export function effectsOfPatch(
  patch: string,
  pathOf: (typed: string) => string | undefined,
  textOf: (path: string) => string | undefined,
): Effect[] {
  // A patch may name a file more than once.
  const patched = new Map<string, Text>();
  return parsePatch(patch).flatMap((change): Effect[] => {
    const path = pathOf(change.path);
    if (!path) return [];
    if (change.action === 'Delete') return [{ kind: 'remove', path, recursive: false }];
    const added = addedBy(change);
    const before = patched.get(path) ?? ((): string | undefined => textOf(path));
    const after = lazy(() => {
      if (change.action === 'Add') return added;
      const text = before();
      return text === undefined ? undefined : applyChunks(text, change.chunks);
    });
    const target = (change.movedTo && pathOf(change.movedTo)) || path;
    patched.set(target, after);
    if (target === path)
      return [{ kind: 'write', path, how: 'text', added, after, isPatched: change.action !== 'Add' }];
    // The agent composes only the added lines. The rest comes along, as with `mv`.
    return [
      { kind: 'remove', path, recursive: false, movedTo: target },
      { kind: 'read', path, to: 'used', copy: target },
      { kind: 'write', path: target, how: 'text', added },
      { kind: 'write', path: target, how: 'other', from: path, after },
    ];
  });
}

/** Codex puts this program on its shell's path. It takes the patch as its argument or on standard input. */
export const applyPatch = defineProgram('apply_patch applypatch', (call) => {
  const [argument] = call.args;
  const { text, draft } = call.stdin;
  const isKnown = argument ? argument.known : text !== undefined;
  const effects = effectsOfPatch(
    argument?.text ?? text ?? draft ?? '',
    (typed) => likelyPath(call, { text: typed, known: isKnown || !/[$`]/.test(typed) }),
    (path) => call.contentOf(path).text,
  );
  for (const effect of effects) {
    if (effect.kind === 'write' && effect.after) {
      const whole = isKnown ? effect.after() : undefined;
      const content = whole === undefined || effect.from ? { draft: effect.added } : { text: whole };
      call.write(
        effect.path,
        { ...content, carries: (argument ?? call.stdin).carries },
        { from: effect.from, isPatched: effect.isPatched },
      );
    } else call.emit(effect);
  }
  return {};
});
