import { type ForgeRequest, MERGE_REQUEST } from '../../git/forge-api.ts';
import { parseOptions } from '../../options.ts';
import type { Invocation } from '../../program.ts';
import { textsOf } from '../../values.ts';
import { nameOf } from './arguments.ts';
import { noteForgeRequest } from './forge-request.ts';
import { GitCall } from './git-call.ts';

/** By program, the command lines that merge a pull request on the server, now or once its checks pass. */
const MERGES = new Map([
  ['gh', /^pr merge\b(?!.*--disable-auto)/],
  ['glab', /^mr (?:merge|accept)\b|^mr (?:create|new) .*--auto-merge(?!=false)/],
  ['tea', /^(?:pulls?|pr) (?:merge|m)\b/],
  ['fj', /^pr merge\b/],
  ['az', /^repos pr (?:create|update) .*--(?:status[ =]completed|auto-complete(?![ =]false))/],
  ['aws', /^codecommit merge-(?:pull-request|branches)-by-/],
]);

const API_FIELDS = '-f --raw-field -F --field';
const CURL_FIELDS = '-d --data --data-raw --data-binary --data-urlencode --json -F --form';

/** `glab api`, and the clients that take the same options. */
function byApiCommand({ args }: Invocation): ForgeRequest | undefined {
  const { operands, value, values, has } = parseOptions(args.slice(1), {
    values: `${API_FIELDS} -X --method -H --header --input --hostname`,
  });
  const method = value('-X --method')?.text.toUpperCase() ?? (has(`${API_FIELDS} --input`) ? 'POST' : 'GET');
  return operands[0] && { method, endpoint: nameOf(operands[0]), parts: values(API_FIELDS).map(nameOf) };
}

function byCurl({ args }: Invocation): ForgeRequest | undefined {
  // The hosts and the paths under which GitHub, Bitbucket, Gitea and GitLab serve their APIs.
  const url = args.find(({ text }) =>
    /^(?:https?:\/\/)?(?:api\.(?:github\.com|bitbucket\.org)|[^/\s]+\/api\/v[134])\//.test(text),
  );
  if (!url || /^(?:\w+:\/\/)?(?:localhost|127\.0\.0\.1|\[::1\])[:/]/.test(url.text)) return undefined;
  const { value, values, has } = parseOptions(args, { values: `${CURL_FIELDS} -X --request -H --header -u -o` });
  const method = value('-X --request')?.text.toUpperCase() ?? (has(CURL_FIELDS) && !has('-G --get') ? 'POST' : 'GET');
  return { method, endpoint: nameOf(url), parts: values(CURL_FIELDS).map(nameOf) };
}

function merges({ program, args }: Invocation): boolean {
  if (args.some(({ text }) => text === '--help' || text === '-h')) return false;
  return (
    MERGES.get(program)?.test(
      textsOf(args)
        .join(' ')
        .replace(/(?<!\S)(?:-R|--repo)[ =]?\S+ /, ''),
    ) ?? false
  );
}

function requestBy(call: Invocation): ForgeRequest | undefined {
  if (call.program === 'curl') return byCurl(call);
  return /^(?:glab|tea|hub)$/.test(call.program) && call.args[0]?.text === 'api' ? byApiCommand(call) : undefined;
}

/** Notes what a forge's client does on the server, whatever else the program does. */
export function noteForgeUpdate(call: Invocation): void {
  const request = requestBy(call);
  if (request) noteForgeRequest(call, request);
  else if (MERGES.has(call.program) && merges(call)) new GitCall(call).emit(MERGE_REQUEST);
}
