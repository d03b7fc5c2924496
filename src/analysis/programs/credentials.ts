import type { Invocation } from '../program.ts';
import { textsOf } from '../values.ts';
import { commandWords, isService, mayBeClient } from './services/deletion.ts';
import { isDryRun, optionValue, subcommandFinder } from './services/table.ts';
import { sensitiveOutput } from './services/terraform-output.ts';
import { partsOf } from './services/verbs.ts';

/** Commands that print a credential, and whose words do not say so in the usual way. */
const listedCommand = subcommandFinder({
  gcloud:
    'secrets versions access, services api-keys get-key-string, storage hmac create, redis instances get-auth-string, config config-helper',
  aws: `configure get *secret*, configure get *token, sts assume-role*, ecr* get-login*, ssm get-parameter* --with-decryption,
    apigateway get-api-key --include-value, apigateway get-api-keys --include-values, cognito-idp describe-user-pool-client,
    lightsail get-*-password, lightsail get-instance-access-details, iam create-service-specific-credential, iam create-access-key, rds generate-db-auth-token, secretsmanager *get-secret-value`,
  'aws-vault': 'export',
  az: `keyvault secret show, ad sp create-for-rbac, ad sp credential reset, *app config appsettings list, staticwebapp secrets list,
    staticwebapp appsettings list, containerapp secret show`,
  doctl: 'databases connection, databases user get, databases user list, registry docker-config',
  ibmcloud: 'resource service-key',
  'get-azstorageaccountkey get-azcosmosdbaccountkey get-azrediscachekey get-azcognitiveservicesaccountkey': '*',
  'get-azkeyvaultsecret': '-AsPlainText',
  convex: 'env list, env get',
  turso: 'db tokens create, auth api-tokens mint',
  'neon neonctl': 'connection-string, cs',
  stripe: 'config --list',
  argocd: 'admin initial-password, account generate-token',
  dotnet: 'user-secrets list',
  'keepassxc-cli': 'show -s, show --show-protected',
  heroku: 'config, config:get, authorizations:create, *:credentials:url',
  railway: 'variables, variable list, vars',
  'netlify ntl': 'env:get, env:list --plain, env:list --json',
  supabase: 'projects api-keys',
  firebase: 'login:ci, functions:config:get',
  glab: 'auth status -t, variable get, variable export',
  'vault bao': 'kv get, read, token lookup',
  op: 'read, signin --raw, item get --reveal, item get --fields=password',
  bw: 'get item, get totp, list items, unlock --raw',
  'bws infisical chamber': 'secret list, export, read',
  'pass gopass lpass': 'show',
  doppler: 'configure get token',
  pulumi: 'config get *assword*, config get *ecret*, config get *oken*',
  'vercel vc': 'env pull /dev/stdout',
  'fly flyctl': 'ssh console -C=env, ssh console -C=printenv',
  security: 'find-*-password -w, find-*-password -g, dump-keychain -d',
  'secret-tool': 'lookup, search',
  keyring: 'get',
  git: 'credential-* get',
  'gpg gpg2': '--export-secret-keys, --export-secret-subkeys',
  'ansible-vault': 'view',
  sops: '-d, --decrypt, decrypt',
  rails: 'credentials:show',
  rclone: 'config show, config dump',
  'kubectl oc': 'create token, whoami -t, view-secret',
  'terraform tofu': 'output -raw *password*, output -raw *secret*, output -raw *token*',
  'npm pnpm yarn': 'config get *_authToken, config get npmAuthToken, token create',
});

/** Docker's and git's credential helpers all answer to `get`. */
const HELPER = /^(?:docker|git)-credential-/;
const REVEALING_OPTION = /^--(?:show|print|reveal)-(?:secrets?|tokens?|passwords?|values)$/;
/** Each service of Azure has its own words for listing its keys. A vault's keys and SSH keys are shown without their secret part. */
const LISTS_AZURE_KEYS =
  /^(?!keyvault|sshkey|ad |sql |disk).*\b(?:(?:keys?|credentials?|connection-string) (?:list|show)|(?:list|show|get)-(?:\w+-)*(?:keys?|connection-strings?|credentials|secrets)|list-publishing-profiles)$/;
const SHOWING = '(?:get|print|show|reveal|view|read|access|export|download|decrypt)';
const CREDENTIAL =
  '(?:(?:access|auth|authorization|identity|id|session|api|bearer) )?(?:token|password|secrets?|credentials?|api key)';
/** `auth token`, `print-access-token`, `secrets get`. */
const SAYS_SO = new RegExp(
  `(?:^| )(?:auth token|tokens? (?:create|generate|mint)|${SHOWING} ${CREDENTIAL}|${CREDENTIAL} ${SHOWING})$`,
);
/** These write the credential to a file, or print only facts about it. */
const printsNone = subcommandFinder({
  'gcloud az': 'container * get-credentials, aks get-credentials',
  'doppler infisical': 'secrets --only-names',
  sops: '-i, --in-place, --output',
  railway: 'variables --set, variables set, variables delete',
});

const printsOnlyNames = ({ program, args }: Invocation): boolean =>
  program === 'az' &&
  (optionValue(args, /^(?:o|output)$/) === 'none' ||
    /^[\w[\]*.]*\b(?:keyName|name|username|id|permissions)$/.test(optionValue(args, /^query$/) ?? ''));

function namedCommand(call: Invocation): string | undefined {
  const words = commandWords(call).slice(0, 3);
  const count = words.findIndex((_, index) =>
    SAYS_SO.test(
      words
        .slice(0, index + 1)
        .flatMap(partsOf)
        .join(' '),
    ),
  );
  const isHelper = HELPER.test(call.program) && words.includes('get');
  const listsValues = /^(?:doppler|infisical)$/.test(call.program) && words.join() === 'secrets';
  const [verb, last] = [call.args[0]?.text ?? '', call.args.at(-1)?.text ?? ''];
  // These run a command with the service's secrets in its environment.
  if (isService(call) && /^(?:run|exec)$/.test(verb) && /^(?:print)?env$/.test(last))
    return `${call.program} ${verb} ${last}`;
  if (call.program === 'az' && LISTS_AZURE_KEYS.test(commandWords(call).join(' ')))
    return `az ${commandWords(call).join(' ')}`;
  const option = textsOf(call.args).find((text) => REVEALING_OPTION.test(text));
  if (count < 0 && !isHelper && !listsValues && !option) return undefined;
  return [call.program, option ?? words.slice(0, count < 0 ? 1 : count + 1).join(' ')].join(' ');
}

/** Notes a command whose job is to print a credential. A program without a module may say so in its own words. */
export function noteCredential(call: Invocation, isUnknown: boolean): void {
  const isClient = isService(call) || (isUnknown && mayBeClient(call));
  const command = listedCommand(call) ?? sensitiveOutput(call) ?? (isClient ? namedCommand(call) : undefined);
  if (command && !isDryRun(call) && !printsNone(call) && !printsOnlyNames(call))
    call.emit({ kind: 'credential', command });
}
