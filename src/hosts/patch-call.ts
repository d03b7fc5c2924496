import type { DecodedCall } from '../core/call.ts';
import { parsePatch } from '../lib/apply-patch/parse.ts';

/** A call of a tool that takes a patch. It has no `command`, whatever the agent calls the argument. */
export function patchCall(tool: string, text: string): DecodedCall {
  const [first] = parsePatch(text);
  return { id: '', tool, input: { patch: text }, file: first?.path, operations: () => [{ kind: 'apply-patch', text }] };
}
