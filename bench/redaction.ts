// What redaction would hide in the tool outputs of Claude Code transcripts. Each value is listed, for a person to judge.
// Usage: [PROJECT=CHECKOUT] npx tsx bench/redaction.ts FOLDER...
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { analyse } from '../src/analysis/analyse.ts';
import { type Operation, toolCall } from '../src/core/call.ts';
import type { Context } from '../src/core/context.ts';
import { likelyFilter, noteWritten } from '../src/hooks/redact/likely.ts';
import { defaultTest, knownSecretFiles } from '../src/hooks/redact/secret-files.ts';
import { LineReader, parseJsonLine, parseLines } from '../src/lib/lines.ts';
import { placeOf } from '../src/lib/paths/place.ts';
import { secretsFor } from '../src/lib/secrets/secrets.ts';
import { type Fields, isFields } from '../src/lib/values.ts';

// Without the project's checkout, its secret files hide nothing and its commits excuse nothing.
const empty = mkdtempSync(join(tmpdir(), 'belay-bench-'));
const place = placeOf(resolve(process.env.PROJECT ?? empty), { HOME: empty, PATH: process.env.PATH });

function* blocksIn(file: string): Generator<Fields> {
  const withTools = (line: string): Fields | undefined =>
    line.includes('"tool_use') ? parseJsonLine(line) : undefined;
  for (const { message } of parseLines(new LineReader(file).lines(), withTools))
    if (isFields(message) && Array.isArray(message.content)) yield* message.content.filter(isFields);
}

/** As much of a context as redaction uses. */
function newSession(): Context {
  let memory: unknown;
  const remember = (value: unknown): void => {
    memory = value;
  };
  return { place, secrets: () => secretsFor(place, {}), recall: () => memory, remember } as Context;
}

function callOf({ id, name, input }: Fields) {
  const fields = isFields(input) ? input : {};
  const operations = (): Operation[] =>
    name === 'Bash' ? [{ kind: 'command', text: String(fields.command), shell: 'bash' }] : [];
  return toolCall({ id: String(id), tool: String(name), input: fields, operations }, analyse, place);
}

const outputOf = ({ content }: Fields): string =>
  Array.isArray(content) ? content.map((block) => block.text ?? '').join('\n') : String(content ?? '');

/** Each output that `done` lacks, with what was hidden in it and the CPU time that took. */
function* redactionsIn(file: string, done: Set<unknown>) {
  const [context, calls] = [newSession(), new Map<unknown, Fields>()];
  for (const block of blocksIn(file)) {
    if (block.type === 'tool_use') {
      calls.set(block.id, block);
      noteWritten(block.input, context);
    }
    if (block.type !== 'tool_result' || done.has(block.tool_use_id)) continue;
    done.add(block.tool_use_id);
    const likelyToHide = likelyFilter(callOf(calls.get(block.tool_use_id) ?? {}), context);
    const origin = { likelyToHide, isDefault: defaultTest(context), secretFiles: () => knownSecretFiles(context) };
    const [output, before] = [outputOf(block), process.cpuUsage()];
    const redaction = context.secrets().redact(output, origin);
    const { user, system } = process.cpuUsage(before);
    yield { ...redaction, time: (user + system) / 1000 };
  }
}

function measure(folder: string): void {
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((name) => name.endsWith('.jsonl'));
  const [done, listed] = [new Set<unknown>(), new Map<string, { outputs: number; line: string }>()];
  let [changed, total] = [0, 0];
  for (const file of files) {
    for (const { text, findings, time } of redactionsIn(join(folder, file), done)) {
      total += time;
      if (findings.length > 0) changed++;
      for (const [fingerprint, { line }] of new Map(findings.map((finding) => [finding.fingerprint, finding]))) {
        const shown = /.{0,100}\[belay-redacted.{0,60}/.exec(text.split('\n')[line - 1] ?? '')?.[0] ?? '';
        listed.set(fingerprint, { outputs: (listed.get(fingerprint)?.outputs ?? 0) + 1, line: shown.trim() });
      }
    }
  }
  console.log(`${folder}: ${changed} of ${done.size} outputs changed, ${(total / done.size).toFixed(2)} ms each`);
  for (const { outputs, line } of listed.values()) console.log(`  ${outputs} x ${line}`);
}

try {
  process.argv.slice(2).forEach(measure);
} finally {
  rmSync(empty, { recursive: true });
}
