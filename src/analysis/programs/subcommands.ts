import type { Arg } from '../../core/effect.ts';
import { lazy } from '../../lib/memoize.ts';
import { wildcard } from '../../lib/patterns.ts';
import { byName } from '../handlers.ts';
import { flag, names } from '../operands.ts';
import type { Invocation } from '../program.ts';
import { literal, textsOf } from '../values.ts';

/** By program, its subcommands of one kind, separated by commas. An option in one must be given too, anywhere. */
type Table = Record<string, string>;

const DESTROY_DATA: Table = {
  'terraform tofu terragrunt': 'destroy, apply -destroy, apply --destroy, run-all destroy',
  'pulumi cdk cdktf': 'destroy, down, stack rm',
  'serverless sls sst': 'remove',
  sam: 'delete',
  helm: 'uninstall, delete',
  eksctl: 'delete cluster',
  vagrant: 'destroy',
  aws: `s3 rm --recursive, s3 rb, s3api delete-bucket, rds delete-db-*, dynamodb delete-table, ec2 terminate-instances,
    ec2 delete-volume, cloudformation delete-stack, eks delete-cluster, efs delete-file-system, redshift delete-cluster`,
  gcloud: `projects delete, sql instances delete, sql databases delete, storage rm -r, storage rm --recursive,
    storage buckets delete, container clusters delete, compute instances delete, compute disks delete`,
  gsutil: 'rm -r, rm -R, rb',
  az: 'group delete, storage account delete, storage container delete, storage blob delete-batch, sql db delete, vm delete',
  rclone: 'purge',
  bq: 'rm',
  heroku: 'pg:reset, apps:destroy, destroy, addons:destroy',
  'fly flyctl': 'destroy, apps destroy, volumes destroy',
  firebase: 'firestore:delete, database:remove',
  wrangler: 'd1 delete, r2 bucket delete, kv namespace delete',
  glab: 'repo delete',
  turso: 'db destroy',
  dropdb: '*',
  mysqladmin: 'drop',
  prisma: 'migrate reset, db push --force-reset, db push --accept-data-loss',
  supabase: 'db reset, projects delete, stop --no-backup',
  'rails rake': 'db:drop*, db:reset, db:purge*, db:migrate:reset, db:schema:load, db:truncate_all, db:seed:replant',
  'manage.py django-admin django': 'flush, reset_db, migrate * zero',
  artisan: 'migrate:fresh, migrate:reset, migrate:refresh, db:wipe',
  console: 'doctrine:database:drop, doctrine:schema:drop',
  'sequelize sequelize-cli': 'db:drop, db:migrate:undo:all',
  'typeorm typeorm-ts-node-commonjs typeorm-ts-node-esm': 'schema:drop',
  'mikro-orm': 'schema:drop, schema:fresh, migration:fresh',
  knex: 'migrate:rollback --all',
  'drizzle-kit': 'push --force',
  alembic: 'downgrade base',
  mix: 'ecto.drop, ecto.reset',
  dotnet: 'ef database drop',
  'diesel sqlx': 'database reset, database drop',
  flyway: 'clean',
  liquibase: 'dropAll, drop-all',
  dbmate: 'drop',
};

const PRINT_CREDENTIALS: Table = {
  gcloud: `auth print-*-token, auth application-default print-access-token, secrets versions access`,
  aws: `configure get *secret*, configure get *token, configure export-credentials, sts get-session-token, sts assume-role,
    ecr get-login-password, secretsmanager get-secret-value, ssm get-parameter* --with-decryption, iam create-access-key,
    eks get-token, codeartifact get-authorization-token`,
  az: 'account get-access-token, keyvault secret show, storage account keys list',
  heroku: 'auth:token',
  'fly flyctl': 'auth token',
  glab: 'auth status -t, auth status --show-token',
  vault: 'kv get, read, print token',
  op: 'read, item get --reveal',
  bw: 'get password',
  pass: 'show',
  doppler: 'secrets get, secrets download',
  security: 'find-*-password -w, find-*-password -g',
  'secret-tool': 'lookup',
  gpg: '--export-secret-keys',
  'npm pnpm yarn': 'config get *_authToken',
};

const DOWNLOAD: Table = {
  gh: 'api, gist view',
  glab: 'api',
  aws: 's3 cp',
  gsutil: 'cat',
  gcloud: 'storage cat',
};

const destructiveCommands = lazy(() => byName(Object.entries(DESTROY_DATA)));
const downloadCommands = lazy(() => byName(Object.entries(DOWNLOAD)));
const credentialCommands = lazy(() => byName(Object.entries(PRINT_CREDENTIALS)));

const isOption = (text: string): boolean => text.startsWith('-');

/** Whether the arguments name a subcommand. Only options, each perhaps with a value, may come before it. */
function isSubcommand(args: readonly Arg[], command: string): boolean {
  const texts = textsOf(args);
  const [options, words] = [names(command).filter(isOption), names(command).filter((word) => !isOption(word))];
  const isGiven = (option: string): boolean => texts.some((text) => text === option || text === `${option}=true`);
  if (!options.every(isGiven)) return false;
  const patterns = words.map((word) => wildcard(word));
  for (const [index, text] of texts.entries()) {
    if (isOption(text)) continue;
    if (patterns.every((pattern, offset) => pattern.test(texts[index + offset] ?? ''))) return true;
    if (!/^-[^=]*$/.test(texts[index - 1] ?? '')) break;
  }
  return words.length === 0;
}

function subcommandIn(commands: string | undefined, { args }: Invocation): string | undefined {
  if (!commands || args.some(({ text }) => /^(?:-{0,2}help|--dry-?run|--preview-only)$/.test(text))) return undefined;
  return commands.split(/,\s+/).find((command) => isSubcommand(args, command));
}

/** Notes the subcommands that destroy data, download, or print a credential, whatever else the program does. */
export function noteSubcommands(call: Invocation): void {
  const destroys = subcommandIn(destructiveCommands().get(call.program), call);
  if (destroys) flag(call, 'destroy-data', destroys === '*' ? [] : [literal(destroys)]);
  if (subcommandIn(downloadCommands().get(call.program), call)) call.emit({ kind: 'download' });
  const prints = subcommandIn(credentialCommands().get(call.program), call);
  if (prints) call.emit({ kind: 'credential', command: `${call.program} ${prints}` });
}
