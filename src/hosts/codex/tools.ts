import type { DecodedCall, Operation } from '../../core/call.ts';
import type { Fields } from '../../lib/values.ts';
import { requiredText, subjectOf } from '../fields.ts';
import { patchCall } from '../patch-call.ts';

function operationsOf(tool: string, input: Fields): Operation[] {
  if (tool.startsWith('mcp__')) return [{ kind: 'mcp', name: tool.slice('mcp__'.length), input }];
  if (tool === 'view_image') return [{ kind: 'read', path: requiredText(input, 'path') }];
  // Codex calls its shell Bash whichever it is.
  const shell = process.platform === 'win32' ? 'powershell' : 'bash';
  return tool === 'Bash' ? [{ kind: 'command', shell, text: requiredText(input, 'command') }] : [];
}

export function decodeCall(tool: string, input: Fields): DecodedCall {
  if (tool === 'apply_patch') return patchCall(tool, requiredText(input, 'command'));
  return { id: '', tool, input, ...subjectOf(input), operations: () => operationsOf(tool, input) };
}
