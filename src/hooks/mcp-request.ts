import type { ToolCall } from '../core/call.ts';

/** Whether a call is an MCP tool's own request. A command line that such a tool runs is judged as any other. */
export const isMcpRequest = (call: ToolCall): boolean =>
  call.operations().some(({ kind }) => kind === 'mcp') && !call.effects().some(({ kind }) => kind === 'run');
