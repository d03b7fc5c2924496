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
import { composedBy, filesWritten, noteComposed } from './written.ts';

const RESERVE_MS = 20_000;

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
function queueEdits(call: ToolCall, succeeded: boolean, exchange: Exchange): Promise<void> {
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

export async function noteEdits(call: ToolCall, succeeded: boolean, exchange: Exchange): Promise<void> {
  await queueEdits(call, succeeded, exchange);
  // Where the host reports no batches, a call that edits nothing ends one. Here a slow check holds up no guard's verdict.
  if (!exchange.setup.host.can.batch && !exchange.editsWait) await flushEdits('batch', exchange);
}

/** Hands each hook the edits that are due: after a batch those outside its window, otherwise all. A `stage` selects hooks. */
export function flushEdits(
  moment: Events['edits']['moment'],
  exchange: Exchange,
  stage?: Hook['stage'],
): Promise<void> {
  return forEachListener(exchange, async (hook) => {
    if (stage && hook.stage !== stage) return;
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

/** Before a call that stages or commits, and where the host reports no batches, before one that may read edited files. */
async function flushBefore(call: ToolCall, exchange: Exchange): Promise<void> {
  if (call.effects().some(({ kind }) => kind === 'stage' || kind === 'commit')) return flushEdits('commit', exchange);
  if (!exchange.setup.host.can.batch && composedBy(call).length === 0) return flushEdits('batch', exchange, 'fix');
}

export async function prepareFor(call: ToolCall, exchange: Exchange): Promise<void> {
  if (!exchange.setup.hooks.some((hook) => hook.on?.edits)) return;
  try {
    // An agent stops a call whose hook times out, so time is kept for the hooks that come after.
    await exchange.withReservedTime(RESERVE_MS, () => flushBefore(call, exchange));
    noteComposed(call, exchange);
    await keepOriginals(call, exchange);
  } catch (error) {
    await forEachListener(exchange, () => Promise.reject(error));
  }
}
