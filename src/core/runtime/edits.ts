import { statOf } from '../../lib/files.ts';
import { lazy } from '../../lib/memoize.ts';
import { unique } from '../../lib/values.ts';
import type { ToolCall } from '../call.ts';
import type { Events } from '../events.ts';
import type { Hook } from '../hook.ts';
import { type Edit, EditQueue } from '../state/edit-queue.ts';
import { Originals } from '../state/originals.ts';
import type { Exchange } from './exchange.ts';
import { failureOf, runHandler } from './handlers.ts';
import { composedBy, filesWritten, noteIntent } from './written.ts';

const queueOf = (hook: Hook, exchange: Exchange): EditQueue =>
  new EditQueue(exchange.sessionPath(`${hook.name}.edits`));

const originalsOf = ({ setup, about }: Exchange): Originals => new Originals(setup.place, about.session);

async function forEachListener(exchange: Exchange, work: (hook: Hook) => unknown): Promise<void> {
  for (const hook of exchange.setup.hooks.filter((hook) => hook.on?.edits)) {
    try {
      await work(hook);
    } catch (error) {
      exchange.add(hook.name, [failureOf(error)], { ms: 0 });
    }
  }
}

/** Queues the files that a call has written, for each hook that watches them. */
export function noteEdits(call: ToolCall, succeeded: boolean, exchange: Exchange): Promise<void> {
  const written = lazy(() => filesWritten(call, succeeded, exchange).filter((file) => statOf(file)?.isFile()));
  return forEachListener(exchange, (hook) => {
    for (const file of written()) {
      if (hook.watches?.(file, exchange.contextOf(hook)) === false) continue;
      if (hook.needsOriginals) originalsOf(exchange).confirm(file);
      queueOf(hook, exchange).add({ file, agent: exchange.about.agent });
      exchange.editsWait = true;
    }
  });
}

/** Hands each hook the edits that are due: after a batch those outside its window, otherwise all. */
export function catchUp(moment: Events['edits']['moment'], exchange: Exchange): Promise<void> {
  return forEachListener(exchange, async (hook) => {
    const queue = queueOf(hook, exchange);
    const window = exchange.debounceOf(hook.name);
    const keyOf = (file: string): string => exchange.keyOf(hook.name, 'edit', file);
    // Another agent's files wait: it may be in the middle of a batch, and its next Edit would miss.
    const isDue = ({ file, agent }: Edit): boolean =>
      moment !== 'batch' || (agent === exchange.about.agent && window.isOpen(keyOf(file)));
    const claims = queue.claim(isDue);
    const files = unique(claims.map(({ file }) => file)).filter((file) => statOf(file)?.isFile());
    const verdicts = files.length > 0 ? await runHandler(hook, 'edits', { files: files.sort(), moment }, exchange) : [];
    const later = new Set(verdicts.flatMap((verdict) => verdict.later ?? []));
    for (const claim of claims) {
      if (later.has(claim.file)) queue.putBack(claim);
      else queue.finish(claim);
    }
    for (const file of files) if (!later.has(file)) window.close(keyOf(file));
    exchange.editsWait ||= !queue.isEmpty();
  });
}

function keepOriginals(call: ToolCall, exchange: Exchange): Promise<void> {
  const files = call.origin ? [] : composedBy(call);
  return forEachListener(exchange, (hook) => {
    if (!hook.needsOriginals) return;
    for (const file of files)
      if (hook.watches?.(file, exchange.contextOf(hook)) !== false) originalsOf(exchange).propose(file);
  });
}

/** Catches up before a call goes ahead: if it stages or commits, or ends a run of edits that the host does not report. */
export async function prepareFor(call: ToolCall, exchange: Exchange): Promise<void> {
  if (!exchange.setup.hooks.some((hook) => hook.on?.edits)) return;
  try {
    if (call.effects().some(({ kind }) => kind === 'stage' || kind === 'commit')) await catchUp('commit', exchange);
    else if (!exchange.setup.host.can.batch && composedBy(call).length === 0) await catchUp('batch', exchange);
    noteIntent(call, exchange);
    await keepOriginals(call, exchange);
  } catch (error) {
    await forEachListener(exchange, () => Promise.reject(error));
  }
}
