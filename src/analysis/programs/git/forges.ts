import type { HostUpdate } from '../../../lib/git/actions.ts';
import { MERGE_REQUEST, updateByRequest } from '../../git/forge-api.ts';
import { parseOptions } from '../../options.ts';
import type { Invocation } from '../../program.ts';
import { textsOf } from '../../values.ts';
import { nameOf } from './arguments.ts';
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
function byApiCommand({ args }: Invocation): HostUpdate | undefined {
  const { operands, value, values, has } = parseOptions(args.slice(1), {
    values: `${API_FIELDS} -X --method -H --header --input --hostname`,
  });
  const method = value('-X --method')?.text.toUpperCase() ?? (has(`${API_FIELDS} --input`) ? 'POST' : 'GET');
  return (
    operands[0] && updateByRequest({ method, endpoint: nameOf(operands[0]), parts: values(API_FIELDS).map(nameOf) })
  );
}

function byCurl({ args }: Invocation): HostUpdate | undefined {
  // The hosts and the paths under which GitHub, Bitbucket, Gitea and GitLab serve their APIs.
  const url = args.find(({ text }) =>
    /^(?:https?:\/\/)?(?:api\.(?:github\.com|bitbucket\.org)|[^/\s]+\/api\/v[134])\//.test(text),
  );
  if (!url || /^(?:\w+:\/\/)?(?:localhost|127\.0\.0\.1|\[::1\])[:/]/.test(url.text)) return undefined;
  const { value, values, has } = parseOptions(args, { values: `${CURL_FIELDS} -X --request -H --header -u -o` });
  const method = value('-X --request')?.text.toUpperCase() ?? (has(CURL_FIELDS) && !has('-G --get') ? 'POST' : 'GET');
  return updateByRequest({ method, endpoint: nameOf(url), parts: values(CURL_FIELDS).map(nameOf) });
}

function updateBy(call: Invocation): HostUpdate | undefined {
  const { program, args } = call;
  if (program === 'curl') return byCurl(call);
  if (/^(?:glab|tea|hub)$/.test(program) && args[0]?.text === 'api') return byApiCommand(call);
  const merges = MERGES.get(program);
  if (!merges || args.some(({ text }) => text === '--help' || text === '-h')) return undefined;
  const line = textsOf(args).join(' ');
  return merges.test(line.replace(/(?<!\S)(?:-R|--repo)[ =]?\S+ /, '')) ? MERGE_REQUEST : undefined;
}

/** Notes what a forge's client does to a branch on the server, whatever else the program does. */
export function noteForgeUpdate(call: Invocation): void {
  const update = updateBy(call);
  if (update) new GitCall(call).emit(update);
}
