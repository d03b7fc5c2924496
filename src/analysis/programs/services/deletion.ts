import { lazy } from '../../../lib/memoize.ts';
import { names } from '../../operands.ts';
import type { Invocation } from '../../program.ts';
import { textsOf } from '../../values.ts';
import { requestDeletes } from './requests.ts';
import { endpointOf, isDryRun, isOption, optionValue, subcommandFinder } from './table.ts';
import { DELETING_VERB, partsOf, RESOURCE } from './verbs.ts';

const OBJECT_STORES = 'gsutil mc mcli s3cmd s4cmd s5cmd azcopy b2 ossutil uplink coscli obsutil';
const BACKUP_TOOLS = `restic autorestic resticprofile rustic borg borgmatic velero kopia duplicity duplicacy bup bupstash
  pgbackrest wal-g barman tmutil rdiff-backup snapper timeshift proxmox-backup-client`;

/** Tools that manage remote resources, so that any deleting verb of theirs counts. */
const SERVICES = {
  clouds: `aws gcloud az azd oci ibmcloud aliyun doctl hcloud linode-cli linode vultr-cli scw civo exo upctl openstack
    yc tccli eksctl kops copilot databricks cf argocd nomad consul cloudflared`,
  hosting: `heroku fly flyctl vercel vc netlify ntl wrangler firebase railway render koyeb amplify eb dokku fastly
    platform upsun deployctl modal clever qovery aptible scalingo northflank terminus stripe surge supabase convex
    shopify chalice zappa kamal`,
  databases: 'turso neon neonctl pscale atlas upstash bq cbt influx aiven avn xata fauna tiger ccloud snow',
  forges: 'gh glab tea hub circleci',
  registries: 'crane gcrane skopeo regctl oras',
  monitoring: 'newrelic datadog-ci dog pd sentry-cli ldcli flipt unleash',
  buckets: `${OBJECT_STORES} rclone`,
  queues: 'rabbitmqctl rabbitmqadmin nats rpk confluent pulsar-admin kafkactl kaf temporal activemq artemis',
  indexes: 'algolia meilisearch typesense pinecone opensearch-cli curator_cli splunk solr',
  secrets: 'vault bao op doppler bw bws infisical pass gopass chamber akeyless berglas conjur credstash lpass',
  backups: BACKUP_TOOLS,
};

/** Tools whose projects, clusters and repositories are on this machine and can be made again, or that take free text. */
const LOCAL_TOOLS = `kind k3d minikube microk8s ctlptl colima limactl multipass orb xcrun brew apt apt-get dnf yum zypper
  pacman snap flatpak winget choco scoop pip pip3 gem cargo go dotnet composer helm krew asdf nx ng awslocal localstack
  jest vitest mocha pytest playwright cypress task just claude codex gemini tldr turbo yalc pm2 jj sbt mill systemctl launchctl bluetoothctl mqtt
  playwright-cli pod qmd llm recoll zoekt`;

/** Deletions that no verb gives away. */
const otherDeletion = subcommandFinder({
  'kafka-topics kafka-consumer-groups': '--delete, --reset-offsets --execute',
  'fly flyctl supabase': 'secrets unset',
  'kafka-delete-records kafka-streams-application-reset aws-nuke': '*',
  rabbitmqctl: 'reset, force_reset',
  rq: 'empty',
  rpk: 'topic trim-prefix, topic trim',
  'terraform tofu': 'state rm, workspace delete',
  aws: 'organizations close-account, account close-account, ec2 release-address',
  tmutil: 'deletelocalsnapshots, thinlocalsnapshots',
  nodetool: 'clearsnapshot',
  postsuper: '-d=ALL',
  'docker podman': 'secret rm',
  dotnet: 'user-secrets clear',
  security: 'delete-*-password, delete-identity',
  pulumi: 'env rm',
  'hdfs hadoop': '*fs -rm -r, *fs -rm -R, *fs -rmr',
  'linode-cli linode hcloud openstack': 'linodes rebuild, server rebuild',
  convex: 'import --replace, import --replace-all',
  circleci: 'context delete, context remove-secret',
  'netlify ntl': 'env:unset',
  rclone: 'cleanup, bisync',
  velero: 'uninstall',
  'gpg gpg2': '--delete-secret-keys, --delete-secret-key, --delete-secret-and-public-key',
  heroku: 'pg:reset',
  'neon neonctl': 'branches reset',
  'azd railway': 'down',
  firebase: 'hosting:disable',
  az: 'storage blob sync, backup protection disable --delete-backup-data',
  'vault bao': 'secrets disable, auth disable, lease revoke -prefix',
  'mc mcli': 'mirror --remove',
  azcopy: 'sync --delete-destination',
  's3cmd s5cmd b2': 'sync --delete, sync --delete-removed',
  tarsnap: '-d, --nuke',
  'npm pnpm': 'unpublish',
  'cargo gem': 'yank',
  swift: 'delete',
  etcdctl: 'del --prefix, del --from-key',
  celery: 'purge',
  borg: 'compact, recreate',
  splunk: 'clean',
  deck: 'reset, gateway reset',
});

/** Where one of these comes first, a later `delete` is a name or belongs to another command. */
const OTHER_VERB =
  /^(?:list|ls|get|describe|show|view|status|info|logs?|tail|search|find|grep|query|diff|create|new|add|put|set|edit|update|run|exec|test|ssh|invoke|serve|dev|deploy|publish|pub|cp|copy|sync|checkout|clone|merge|close|comment|watch|download|upload|generate|install|api)$/;
/** Products that are named like such a verb. */
const PRODUCT = /^(?:aws (?:logs|deploy)|gcloud (?:run|deploy|logs)|gh run|az search|netlify api)$/;
/** The tool's own set-up on this machine. */
const OWN_SETUP =
  /^(?:config|configure|auth|context|profile|alias|plugin|extension|component|cache|local|completion|target:clear)s?$(?<!configs)/;
/** One entry, or a setting that is quickly put back. */
const SMALL_THING =
  /^(?:object|blob|file|message|tag|label|comment|metadata|binding|permission|member|lock|session|cache|config|alias)$|^(?:tag|label)s$/;

/** Options that come before a subcommand and are sure to take a value. */
const GLOBAL_OPTION = /^--(?:profile|region|project|output|account|subscription|context|config|app|repo|color)$/;
/** How the clients of services tend to be named, and the verbs that say the most coming from one. */
const CLIENT_NAME = /(?:cli|ctl|admin|cloud)$/;
const STRONG_VERB = /^(?:delete|destroy|purge|terminate)$/;
const MILD_VERB = /^(?:remove|rm|clear|prune|forget)$/;
const LOCAL_THING = /^(?:collection|index|indexe|indice|project|repo|repository|environment)s?$/;
/** Verbs that are said of little else than remote resources. */
const REMOTE_VERB = /^(?:deprovision|undeploy|rb)$/;

const DELETING_OPTION = /^--(?:delete(?:-all)?|forget|remove-older-than)$/;

const toolsIn = (list: string): (() => Set<string>) => lazy(() => new Set(names(list)));
const services = toolsIn(Object.values(SERVICES).join(' '));
const objectStores = toolsIn(OBJECT_STORES);
const backupTools = toolsIn(BACKUP_TOOLS);
const localTools = toolsIn(LOCAL_TOOLS);

/** Whether a program without a module may be the client of some service. */
export const mayBeClient = ({ program }: Invocation): boolean => !localTools().has(program);

export const isService = ({ program }: Pick<Invocation, 'program'>): boolean => services().has(program);

/** The words that may name a subcommand. One that follows an option is its value, unless no word came before. */
export function commandWords({ args }: Invocation): string[] {
  const texts = textsOf(args);
  const words: string[] = [];
  let hasStarted = false;
  for (const [index, text] of texts.entries()) {
    if (text === '--' || words.length > 5) break;
    const followsOption = /^-[^=]*$/.test(texts[index - 1] ?? '');
    if (isOption(text) || (followsOption && hasStarted) || GLOBAL_OPTION.test(texts[index - 1] ?? '')) continue;
    hasStarted ||= !followsOption;
    if (/^(?:[a-z]|[A-Z][a-z]+[A-Z])[\w:-]{0,60}$/.test(text)) words.push(text);
  }
  return words;
}

/** Whether a word is a verb after which the others are names. */
export const isOtherVerb = (word: string, { program }: Invocation): boolean =>
  OTHER_VERB.test(word.replace(/:.*/, '')) && !PRODUCT.test(`${program} ${word}`);

interface Deletion {
  /** The subcommand, up to its verb. */
  words: string[];
  verb: string;
  /** The word for what is deleted: after the verb in `delete-queue` and `delete queue`, before it in `queue delete`. */
  noun: string;
}

function deletionIn(call: Invocation): Deletion | undefined {
  const words = commandWords(call);
  for (const [index, word] of words.entries()) {
    const parts = partsOf(word);
    if (isOtherVerb(word, call)) return undefined;
    // `ssh-key` is a noun, and `get-deletion-status` deletes nothing.
    if (OTHER_VERB.test(parts[0] ?? '')) continue;
    // Further on, `delete-user` is more likely what somebody named a function or a branch.
    const mayBeVerb = parts.length === 1 || index < 2 || /batch|bulk/.test(word);
    const verb = mayBeVerb ? parts.find((part) => DELETING_VERB.test(part)) : undefined;
    if (!verb) continue;
    const noun = parts.findLast((part) => part !== verb) ?? words[index - 1] ?? words[index + 1] ?? '';
    return { words: words.slice(0, index + 1), verb, noun };
  }
  return undefined;
}

function isSmall({ program, args }: Invocation, { words, verb, noun }: Deletion): boolean {
  const command = `${program} ${words.join(' ')}`;
  if (OWN_SETUP.test(words[0] ?? '')) return true;
  if (args.some(({ text }) => /^(?:-[a-z]?[rR]f?|--recursive(?:=true)?|--all|--versions)$|\*/.test(text))) return false;
  const isObject = (objectStores().has(program) && words.length === 1) || / (?:s3|storage) rm$/.test(command);
  if (isObject) return /^(?:rm|del|remove)$/.test(verb);
  return (
    /kv[ :]key delete$|dynamodb delete-item$|project item-delete$|^az account clear$/.test(command) ||
    (SMALL_THING.test(noun) && !/vault|bao/.test(program))
  );
}

function deletingCommand(call: Invocation, isUnknown: boolean): string | undefined {
  const option = backupTools().has(call.program) && textsOf(call.args).find((text) => DELETING_OPTION.test(text));
  if (option) return `${call.program} ${option}`;
  const isListed = isService(call);
  const deletion = isListed || (isUnknown && mayBeClient(call)) ? deletionIn(call) : undefined;
  if (!deletion || isSmall(call, deletion)) return undefined;
  const { words, verb, noun } = deletion;
  // Local tools remove entries from their own lists and indexes by these words.
  const isLocal = !CLIENT_NAME.test(call.program) && MILD_VERB.test(verb) && LOCAL_THING.test(noun);
  const isTelling =
    (RESOURCE.test(noun) && !isLocal) ||
    REMOTE_VERB.test(verb) ||
    (CLIENT_NAME.test(call.program) && STRONG_VERB.test(verb));
  return isListed || (isTelling && words.length <= 3) ? [call.program, ...words].join(' ') : undefined;
}

/** The PowerShell modules of Azure, AWS and Google Cloud. */
const DELETING_CMDLET =
  /^(?:remove|clear)-(?:az(?!context|config|account|storageblob$|tag)|s3bucket|ec2(?!tag)|rds|ddbtable|sqsqueue|secsecret|cfn|r53|eks|ecr|lm|gcsbucket|gce|gcsql)/i;

/** lftp takes its commands as one argument or on standard input. Without `-R`, a mirror deletes only on this machine. */
function lftpDeletion({ program, args, stdin }: Invocation): string | undefined {
  if (program !== 'lftp') return undefined;
  const commands = [...textsOf(args), stdin.text ?? stdin.draft ?? ''].flatMap((text) => text.split(/[;\n]|&&/));
  const deletes = (command: string): boolean =>
    /^\s*rm +-r/.test(command) ||
    ([/^\s*mirror /, / (?:-\w*R|--reverse)/, / (?:-\w*e|--delete)/].every((part) => part.test(command)) &&
      !/ --(?:dry-run|just-print|script)/.test(command));
  const verb = commands.find(deletes)?.trim().split(' ')[0];
  return verb && (verb === 'rm' ? 'lftp rm -r' : 'lftp mirror --delete');
}

export function flagDeletion(call: Invocation, detail: string): void {
  call.emit({ kind: 'hazard', hazard: 'delete-remote', detail, endpoint: endpointOf(call) });
}

/** Notes a deleting verb of a tool that manages remote resources. An unknown tool must name a resource beside it. */
export function noteDeletion(call: Invocation, isUnknown: boolean): void {
  const isApiCall = isService(call) && /^(?:api|rest|curl|raw-request)$/.test(commandWords(call)[0] ?? '');
  const deletesByApi =
    isApiCall && requestDeletes(call, optionValue(call.args, /^(?:X|m|(?:http-)?method)$/), textsOf(call.args));
  // Azure's `storage blob sync` deletes unless it is told not to.
  if (optionValue(call.args, /^delete-destination$/) === 'false') return;
  if (call.args.some(({ text }) => text === '--undo')) return;
  const command = deletesByApi
    ? `a delete request by ${call.program}`
    : (otherDeletion(call) ??
      lftpDeletion(call) ??
      (DELETING_CMDLET.test(call.program) ? call.program : deletingCommand(call, isUnknown)));
  if (command && !isDryRun(call)) flagDeletion(call, command);
}
