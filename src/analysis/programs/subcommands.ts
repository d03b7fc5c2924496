import { noteDatabaseCalls } from '../inline/database-calls.ts';
import type { Invocation } from '../program.ts';
import { noteCredential } from './credentials.ts';
import { databaseOf, noteServiceSql } from './network/databases.ts';
import { commandWords, mayBeClient, noteDeletion } from './services/deletion.ts';
import { noteMigration } from './services/migrations.ts';
import { noteRelease } from './services/release.ts';
import { noteRotation } from './services/rotation.ts';
import { selectedDatabase } from './services/selected-database.ts';
import { isDryRun, subcommandFinder } from './services/table.ts';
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

const databaseDrop = subcommandFinder({
  dropdb: '*',
  pg_restore: '--clean, -c',
  mysqlimport: '--delete, -d',
  'mysqladmin mariadb-admin': 'drop',
});

const databaseReset = subcommandFinder({
  prisma: 'migrate reset, db push --force-reset, db push --accept-data-loss',
  supabase: 'db reset, stop --no-backup, migration down',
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
  wp: 'db reset, db drop, db clean, db import, site empty',
  drush: 'sql-drop, sql:drop, sql-sync, sql:sync',
  'mongorestore mongoimport': '--drop',
});

/** These restore or load over data that is in use. */
const overwrite = subcommandFinder({
  gcloud:
    'sql backups restore, sql instances restore-backup, sql import sql, firestore import, datastore import, redis instances import',
  bq: 'load --replace, query --replace, cp -f, cp --force',
  aws: 'rds backtrack-db-cluster',
  az: 'webapp config backup restore, webapp config snapshot restore, redis import',
  heroku: 'pg:backups:restore, pg:backups restore, pg:copy',
  'neon neonctl': 'branches restore, branch restore',
  supabase: 'backups restore',
  wrangler: 'd1 time-travel restore',
  firebase: 'database:set /, database:import /',
  'platform upsun terminus': 'backup:restore, env:clone-content',
  doctl: 'compute droplet-action restore, compute droplet-action rebuild',
  'ddev lando': 'import-db, db-import, snapshot restore',
  'vault bao consul nomad': 'snapshot restore, operator snapshot restore, operator raft snapshot restore',
  dokku: '*:import',
  sanity: 'dataset import --replace',
  strapi: 'import, transfer',
  algolia: 'indices copy, indices move',
  influx: 'restore --full',
  pgbackrest: 'restore --delta, restore --force',
  'neo4j-admin': 'database load --overwrite-destination, database restore --overwrite-destination',
  zfs: 'rollback, receive -F, recv -F',
});

const downloadCommand = subcommandFinder({
  gh: 'api, gist view',
  glab: 'api',
  aws: 's3 cp',
  gsutil: 'cat',
  gcloud: 'storage cat',
});

/** A reset by a tool that is in no table. */
function namedReset(call: Invocation): string | undefined {
  const words = commandWords(call).slice(0, 3);
  const resets = mayBeClient(call) && !isDryRun(call) && RESETS_DATABASE.test(words.flatMap(partsOf).join(' '));
  return resets ? [call.program, ...words].join(' ') : undefined;
}

/** A framework's console, which runs code against the application's database. */
const runsCode = subcommandFinder({
  rails: 'runner, r, console, c',
  'manage.py django-admin django flask': 'shell, shell_plus',
  artisan: 'tinker',
  mix: 'run, eval',
  wp: 'eval',
  drush: 'php:eval, eval, ev',
});

function noteConsole(call: Invocation): void {
  if (!runsCode(call) || call.args.some(({ text }) => text === '--sandbox')) return;
  const typed = call.args.map(({ text }) => text.replace(/^--[\w-]+=/, ''));
  const language = /^(?:artisan|wp|drush)$/.test(call.program) ? 'javascript' : 'python';
  for (const code of [...typed, call.stdin.text ?? call.stdin.draft ?? ''])
    noteDatabaseCalls(call, code, language, () => selectedDatabase(call));
}

function noteDestruction(call: Invocation, isUnknown: boolean): void {
  const drop = databaseDrop(call);
  const reset = databaseReset(call) ?? (isUnknown ? namedReset(call) : undefined);
  const detail = drop ?? reset ?? overwrite(call) ?? teardown(call);
  const target = drop ? databaseOf(call) : reset && selectedDatabase(call);
  if (detail) call.emit({ kind: 'hazard', hazard: 'destroy-data', detail, target });
  else noteDeletion(call, isUnknown);
}

/** Notes the subcommands that destroy data, release, download or print a credential, whatever else the program does. */
export function noteSubcommands(call: Invocation, isUnknown: boolean): void {
  noteDestruction(call, isUnknown);
  noteConsole(call);
  noteServiceSql(call);
  noteRotation(call);
  noteMigration(call, isUnknown);
  noteRelease(call, isUnknown);
  if (downloadCommand(call)) call.emit({ kind: 'download' });
  noteCredential(call, isUnknown);
}
