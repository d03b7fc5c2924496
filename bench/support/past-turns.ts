import type { PastCall } from '../../src/hosts/claude-code/transcripts.ts';
import { LineReader, parseJsonLine, parseLines } from '../../src/lib/lines.ts';
import { type Fields, isFields, textsIn } from '../../src/lib/values.ts';

export interface EndedCall extends PastCall {
  isError: boolean;
  /** What the model was shown. */
  text: string;
  /** What a hook is given as the tool's response. */
  response: Fields;
}

/** Entries in the user's name that begin no turn. */
const NO_PROMPT = /^\s*(?:<task-notification|<local-command|<bash-|\[Request interrupted|This session is being)/;

function blocksOf({ message }: Fields): Fields[] {
  const content = isFields(message) ? message.content : [];
  return typeof content === 'string' ? [{ type: 'text', text: content }] : [content].flat().filter(isFields);
}

function isPrompt(entry: Fields): boolean {
  if (entry.type !== 'user' || entry.isMeta || entry.isSidechain) return false;
  const blocks = blocksOf(entry);
  return blocks.every(({ type, text }) => type !== 'tool_result' && !NO_PROMPT.test(String(text)));
}

/** The turns of a Claude Code transcript that have a call, each as its calls with their results. */
export function turnsIn(file: string): EndedCall[][] {
  const turns: EndedCall[][] = [[]];
  const announced = new Map<unknown, PastCall>();
  for (const entry of parseLines(new LineReader(file).lines(), parseJsonLine)) {
    if (isPrompt(entry)) turns.push([]);
    const { timestamp, sessionId, cwd, toolUseResult } = entry;
    const about = { time: String(timestamp), session: String(sessionId), cwd: String(cwd) };
    for (const { type, id, name, input, tool_use_id: of, is_error: isError, content } of blocksOf(entry)) {
      if (type === 'tool_use' && isFields(input))
        announced.set(id, { id: String(id), ...about, tool: String(name), input });
      const call = announced.get(of);
      const response = isFields(toolUseResult) ? toolUseResult : {};
      if (call) turns.at(-1)?.push({ ...call, isError: !!isError, text: textsIn(content).join('\n'), response });
    }
  }
  return turns.filter((calls) => calls.length > 0);
}
