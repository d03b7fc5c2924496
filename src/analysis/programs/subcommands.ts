import { basename } from 'node:path';
import type { Invocation } from '../program.ts';
import { noteCredential } from './credentials.ts';
import { databaseIn, databaseOf, noteServiceSql } from './network/databases.ts';
import { commandWords, mayBeClient, noteDeletion } from './services/deletion.ts';
import { noteRelease } from './services/release.ts';
import { isRehearsal, optionValue, subcommandFinder, variableValue } from './services/table.ts';
import { partsOf, RESETS_DATABASE } from './services/verbs.ts';

const teardown = subcommandFinder({
  'terraform tofu terragrunt': 'destroy, apply -destroy, apply --destroy, run-all destroy',
  'pulumi cdk cdktf': 'destroy, down, stack rm',
  'serverless sls sst': 'remove',
  sam: 'delete',
  helm: 'uninstall, delete',
  helmfile: 'destroy',
  vagrant: 'destroy',
  adb: 'shell pm clear, shell cmd package clear, shell pm uninstall, uninstall',
  xcrun: 'simctl erase, simctl delete all, simctl uninstall',
  emulator: '-wipe-data',
  'ddev lando': 'delete, destroy',
  podman: 'system reset',
  virsh: 'undefine --remove-all-storage, vol-delete',
  'vboxmanage VBoxManage': 'unregistervm --delete',
  'lvremove vgremove pg_dropcluster': '*',
  crontab: '-r',
  fastboot: 'erase, -w',
  multipass: 'delete --purge, purge',
  'colima limactl': 'delete',
  wsl: '--unregister',
  'zfs zpool': 'destroy',
});

const databaseDrop = subcommandFinder({ dropdb: '*', pg_restore: '--clean', 'mysqladmin mariadb-admin': 'drop' });

const databaseReset = subcommandFinder({
  prisma: 'migrate reset, db push --force-reset, db push --accept-data-loss',
  supabase: 'db reset, stop --no-backup',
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
  goose: 'reset',
  migrate: 'drop, down -all',
  hasura: 'migrate apply --down=all',
  atlas: 'schema clean',
  wp: 'db reset, db drop, db clean, site empty',
  drush: 'sql-drop, sql:drop',
  mongorestore: '--drop',
});

const downloadCommand = subcommandFinder({
  gh: 'api, gist view',
  glab: 'api',
  aws: 's3 cp',
  gsutil: 'cat',
  gcloud: 'storage cat',
});

/** What chooses an ORM's database: its address, or else the environment or the env file that holds the address. */
function selectedDatabase(call: Invocation): string | undefined {
  const address =
    optionValue(call.args, /^(?:url|db-url|database-url|database|dbname|db|connection)$/) ??
    variableValue(call, /^(?:DATABASE_URL|DB_(?:URL|NAME|DATABASE))$/);
  if (address) return databaseIn(address);
  const assigned = call.args.find(({ text }) => /^\w+_ENV=/.test(text))?.text;
  const loaded = call.secretsIn().findLast((content) => content.kind === 'read');
  return (
    optionValue(call.args, /^(?:e|env|environment|settings|config)$/) ??
    assigned ??
    variableValue(call, /^(?:(?:NODE|RAILS|RACK|APP|MIX|FLASK)_ENV|DJANGO_SETTINGS_MODULE|\w+_ENVIRONMENT)$/) ??
    (loaded && basename(loaded.path))
  );
}

/** The same from a tool that is in no table. */
function namedReset(call: Invocation): string | undefined {
  const words = commandWords(call).slice(0, 3);
  const resets = mayBeClient(call) && !isRehearsal(call) && RESETS_DATABASE.test(words.flatMap(partsOf).join(' '));
  return resets ? [call.program, ...words].join(' ') : undefined;
}

/** A framework's console, which runs code against the application's database. */
const runsCode = subcommandFinder({
  rails: 'runner, r',
  'manage.py django-admin': 'shell, shell_plus',
  artisan: 'tinker',
});
const EMPTIES_MODEL =
  /\b[A-Z]\w*(?:\.all)?\.(?:delete|destroy)_all\b|\.objects\.all\(\)\.delete\(\)|(?:::|->)truncate\(\)/;

function emptyingCode(call: Invocation): string | undefined {
  const command = runsCode(call);
  const empties = command && [...call.args, call.stdin].some(({ text }) => EMPTIES_MODEL.test(text ?? ''));
  return empties ? `${command}, with code that empties a table` : undefined;
}

function noteDestruction(call: Invocation, isUnknown: boolean): void {
  const drop = databaseDrop(call);
  const reset = databaseReset(call) ?? emptyingCode(call) ?? (isUnknown ? namedReset(call) : undefined);
  const detail = drop ?? reset ?? teardown(call);
  const target = drop ? databaseOf(call) : reset && selectedDatabase(call);
  if (detail) call.emit({ kind: 'hazard', hazard: 'destroy-data', detail, target });
  else noteDeletion(call, isUnknown);
}

/** Notes the subcommands that destroy data, release, download or print a credential, whatever else the program does. */
export function noteSubcommands(call: Invocation, isUnknown: boolean): void {
  noteDestruction(call, isUnknown);
  noteServiceSql(call);
  noteRelease(call, isUnknown);
  if (downloadCommand(call)) call.emit({ kind: 'download' });
  noteCredential(call, isUnknown);
}
