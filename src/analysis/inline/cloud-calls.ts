import type { Invocation } from '../program.ts';
import { endpointOf } from '../programs/services/table.ts';
import { partsOf, RESOURCE } from '../programs/services/verbs.ts';
import { parse } from './layout.ts';
import { isGroup, type Language, type Token, wordOf } from './tokens.ts';

const SDK = /\b(?:import|from) +(?:boto3|google\.cloud|azure\.)|["'](?:@?aws-sdk|@google-cloud\/|@azure\/)/;
const ENDPOINT = /endpoint\w*["']?\s*[=:]\s*["'](https?:\/\/[^"']+)/i;

/** `delete_bucket`, `DeleteTableCommand`, `bucket.objects.all().delete` or `Table('x').delete`. */
function deletes(name: string, chain: string[]): boolean {
  const parts = partsOf(name).filter((part) => !/^(?:begin|command|async)$/.test(part));
  if (!/^(?:delete|terminate|purge)$/.test(parts[0] ?? '')) return false;
  const noun =
    parts.length > 1 ? parts.at(-1) : partsOf(chain.findLast((link) => !/^(?:all|filter)$/.test(link)) ?? '').at(-1);
  return RESOURCE.test(noun ?? '') || /^(?:objects|versions|function|container|groups?)$/.test(noun ?? '');
}

function deletingCallIn(tokens: readonly Token[]): string | undefined {
  let chain: string[] = [];
  for (const [index, item] of tokens.entries()) {
    const isCall = item.type === 'name' && isGroup(tokens[index + 1], '(');
    if (isCall && /^(?:\.|new)$/.test(wordOf(tokens[index - 1])) && deletes(item.text, chain)) return item.text;
    if (item.type === 'name') chain.push(item.text);
    else if (item.type === 'mark' && item.text !== '.') chain = [];
    const inner = deletingCallIn(item.inner);
    if (inner) return inner;
  }
  return undefined;
}

/** Notes code that deletes a resource through a cloud's SDK. A name in a string or a comment does not count. */
export function noteCloudCalls(call: Invocation, code: string, language: Language): void {
  const name = SDK.test(code) && deletingCallIn(parse(code, language));
  const endpoint = name ? ENDPOINT.exec(code)?.[1] : undefined;
  if (name)
    call.emit({
      kind: 'hazard',
      hazard: 'delete-remote',
      detail: `${call.program} code that calls ${name}()`,
      endpoint: endpoint ?? endpointOf(call),
    });
}
