import type { Invocation } from '../../program.ts';
import { textsOf } from '../../values.ts';
import { partsOf, RESOURCE } from './verbs.ts';

/** Paths of HTTP APIs at which a DELETE takes one small thing. Branches and tags are judged as pushes. */
const SMALL_PATH =
  /\/(?:_doc|_search\/scroll|_pit|git\/refs|comments|notes|labels|reactions|assignees|requested_reviewers|caches|starred|subscription|sessions?)(?:[/?]|$)/;
/** Paths at which a POST deletes in bulk. */
const DELETING_PATH =
  /\/(?:_delete_by_query|delete[-_](?:batch|series|all)|doDelete|(?:documents|points|vectors)\/delete)(?:[/?]|$)|[?&]action=DELETE(?:&|$)/;
const MUTATION = /\bmutation\b[^{]{0,200}\{(?:\s|\\n)*(?:\w+ ?: ?)?(\w+)/;

/** Whether an argument holds a GraphQL mutation such as `volumeDelete` or `deleteProjectV2`. */
function deletesByMutation(text: string): boolean {
  const words = partsOf(MUTATION.exec(text)?.[1]?.replace(/V\d$/, '') ?? '');
  const nouns = words.filter((word) => !/^(?:delete|destroy|purge)$/.test(word));
  return nouns.length < words.length && RESOURCE.test(nouns.at(-1) ?? '');
}

/** Whether a request deletes more than one small thing. `targets` are the arguments that may be its path. */
export function requestDeletes({ args }: Invocation, method: string | undefined, targets: readonly string[]): boolean {
  if (method?.toUpperCase() === 'DELETE') return !targets.some((text) => SMALL_PATH.test(text));
  if (targets.some((text) => DELETING_PATH.test(text))) return true;
  return targets.some((text) => /graphql/i.test(text)) && textsOf(args).some(deletesByMutation);
}

/** Notes an HTTP request that deletes. Only the URL's host is shown, since the rest may hold a credential. */
export function noteRequest(call: Invocation, method: string | undefined, url: string): void {
  if (!requestDeletes(call, method, [url])) return;
  const endpoint = url.replace(/^\w+:\/\/(?:[^/@]*@)?/, '').replace(/[/?].*/s, '');
  call.emit({ kind: 'hazard', hazard: 'delete-remote', detail: `a delete request to ${endpoint}`, endpoint });
}
