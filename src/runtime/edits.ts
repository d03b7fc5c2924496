import type { Events, ToolCall } from '../hooks/events.ts';
import type { Hook } from '../hooks/hook.ts';
import { type Edit, EditQueue } from '../state/edit-queue.ts';
import { Originals } from '../state/originals.ts';
import { statOf } from '../support/files.ts';
import { lazy } from '../support/lazy.ts';
import { unique } from '../support/values.ts';
import { failureOf, runHandler } from './handlers.ts';
import type { Occasion } from './occasion.ts';
import { composedBy, filesWritten, noteIntent } from './written.ts';

const queueOf = (hook: Hook, occasion: Occasion): EditQueue =>
  new EditQueue(occasion.sessionPath(`${hook.name}.edits`));

const originalsOf = ({ setup, about }: Occasion): Originals => new Originals(setup.place, about.session);

async function forEachListener(occasion: Occasion, work: (hook: Hook) => unknown): Promise<void> {
  for (const hook of occasion.setup.hooks.filter((hook) => hook.on?.edits)) {
    try {
      await work(hook);
    } catch (error) {
      occasion.add(hook.name, [failureOf(error)], { ms: 0 });
    }
  }
}

/** Queues the files that a call has written, for each hook that watches them. */
export function noteEdits(call: ToolCall, succeeded: boolean, occasion: Occasion): Promise<void> {
  const written = lazy(() => filesWritten(call, succeeded, occasion).filter((file) => statOf(file)?.isFile()));
  return forEachListener(occasion, (hook) => {
    for (const file of written()) {
      if (hook.watches?.(file, occasion.contextOf(hook)) === false) continue;
      if (hook.needsOriginals) originalsOf(occasion).confirm(file);
      queueOf(hook, occasion).add({ file, agent: occasion.about.agent });
      occasion.editsWait = true;
    }
  });
}

/** Hands each hook the edits that are due: after a batch those outside its window, otherwise all. */
export function catchUp(moment: Events['edits']['moment'], occasion: Occasion): Promise<void> {
  return forEachListener(occasion, async (hook) => {
    const queue = queueOf(hook, occasion);
    const window = occasion.windowOf(hook.name);
    const keyOf = (file: string): string => occasion.keyOf(hook.name, 'edit', file);
    // Another agent's files wait: it may be in the middle of a batch, and its next Edit would miss.
    const isDue = ({ file, agent }: Edit): boolean =>
      moment !== 'batch' || (agent === occasion.about.agent && window.isOpen(keyOf(file)));
    const claims = queue.claim(isDue);
    const files = unique(claims.map(({ file }) => file)).filter((file) => statOf(file)?.isFile());
    const verdicts = files.length > 0 ? await runHandler(hook, 'edits', { files: files.sort(), moment }, occasion) : [];
    const later = new Set(verdicts.flatMap((verdict) => verdict.later ?? []));
    for (const claim of claims) {
      if (later.has(claim.file)) queue.putBack(claim);
      else queue.finish(claim);
    }
    for (const file of files) if (!later.has(file)) window.close(keyOf(file));
    occasion.editsWait ||= !queue.isEmpty();
  });
}

function keepOriginals(call: ToolCall, occasion: Occasion): Promise<void> {
  const files = call.origin ? [] : composedBy(call);
  return forEachListener(occasion, (hook) => {
    if (!hook.needsOriginals) return;
    for (const file of files)
      if (hook.watches?.(file, occasion.contextOf(hook)) !== false) originalsOf(occasion).propose(file);
  });
}

/** Before a call goes ahead: what it stages or commits is caught up first. */
export async function prepareFor(call: ToolCall, occasion: Occasion): Promise<void> {
  if (!occasion.setup.hooks.some((hook) => hook.on?.edits)) return;
  try {
    if (call.effects().some(({ kind }) => kind === 'stage' || kind === 'commit')) await catchUp('commit', occasion);
    noteIntent(call, occasion);
    await keepOriginals(call, occasion);
  } catch (error) {
    await forEachListener(occasion, () => Promise.reject(error));
  }
}
