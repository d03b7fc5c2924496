import { basename } from 'node:path';
import { isLoopback } from '../../../lib/loopback.ts';
import type { Invocation } from '../../program.ts';
import { textsOf } from '../../values.ts';
import { commandWords, mayBeClient } from './deletion.ts';
import { addressOf, labelOf, loadedFileOf } from './selected-database.ts';
import { stageIn, stageOptions } from './stages.ts';
import { isDryRun, optionValue, subcommandFinder, variableValue } from './table.ts';
import { partsOf } from './verbs.ts';

/** Migrations whose words do not say `migrate` or `seed`. */
const otherMigration = subcommandFinder({
  prisma: 'db push, db execute',
  'drizzle-kit': 'push',
  alembic: 'upgrade, downgrade',
  flask: 'db upgrade, db downgrade',
  'rails rake': 'db:rollback, db:prepare, db:setup, db:fixtures:load',
  'manage.py django-admin django': 'loaddata',
  mix: 'ecto.migrate, ecto.rollback, ecto.setup, run *seeds.exs',
  dotnet: 'ef database update',
  liquibase: 'update, rollback*',
  'dbmate goose migrate': 'up, down, rollback',
  atlas: 'schema apply',
  console: 'doctrine:schema:update --force, doctrine:fixtures:load',
  'typeorm typeorm-ts-node-commonjs typeorm-ts-node-esm': 'schema:sync',
});

const MIGRATES = /\b(?:migrate|seed|migrations? (?:run|up|down|apply|revert)|migrations(?=\/.*\.sql))\b/;
const ONLY_LOOKS =
  /\b(?:status|list|show\w*|check|plan|info|diff|generate|make|create|new|pending|history|current|version|validate|lint|pretend|(?<!\.)sql|script|help)\b/;
const RUNS_TASKS =
  /^(?:npm|pnpm|yarn|bun|make|just|task|prisma|wrangler|supabase|rails|rake|artisan|console|manage\.py|knex|sequelize)$/;
const RUNS_FILES = /^(?:node|tsx|ts-node|bun|deno|python[\d.]*|ruby)$/;
/** These run a command with the settings of the app or the cluster that they are pointed at. */
const RUNS_IN_STAGE = /^(?:heroku|fly|flyctl|railway|doppler|infisical|kubectl|oc|kamal|vercel)$/;
const RUNS_SQL_FILES = /^(?:psql|mysql|mariadb|sqlcmd)$/;

function migrationWords(call: Invocation, isUnknown: boolean): string[] {
  const texts = textsOf(call.args);
  if (RUNS_IN_STAGE.test(call.program)) return texts.some((text) => /^(?:run|exec|ssh)$/.test(text)) ? texts : [];
  if (RUNS_SQL_FILES.test(call.program)) return texts.filter((text) => text.endsWith('.sql'));
  const file = RUNS_FILES.test(call.program) && texts.find((text) => /\.(?:[cm]?[jt]s|py|rb)$/.test(text));
  if (file) return [basename(file)];
  return (isUnknown && mayBeClient(call)) || RUNS_TASKS.test(call.program) ? commandWords(call).slice(0, 3) : [];
}

function migrationBy(call: Invocation, isUnknown: boolean): string | undefined {
  const words = migrationWords(call, isUnknown);
  const spelled = (texts: string[]): string => texts.flatMap(partsOf).join(' ');
  const command = MIGRATES.test(spelled(words))
    ? [call.program, ...words.filter((word) => MIGRATES.test(spelled([word])))].join(' ')
    : otherMigration(call);
  if (!command || isDryRun(call)) return undefined;
  return ONLY_LOOKS.test(spelled([...words, ...textsOf(call.args).filter((text) => /^--[a-z-]+$/.test(text))]))
    ? undefined
    : command;
}

const SERVER_VARIABLE = /^(?:DB_HOST|PGHOST)$|(?:DATABASE|DB|POSTGRES\w*|MYSQL|MONGO(?:DB)?|DIRECT)_(?:UR[LI]|DSN)$/;

const serverArgument = ({ args }: Invocation): string | undefined =>
  optionValue(args, /^(?:h|host)$/) ?? args.find(({ text }) => /^\w+:\/\/|^\$\{?\w+_UR[LI]/.test(text))?.text;

/** An address outranks a label, and one on this machine is not production's. */
function stageOf(call: Invocation): string | undefined {
  const address = addressOf(call) ?? variableValue(call, SERVER_VARIABLE) ?? serverArgument(call);
  const server = address?.replace(/\/\/[^/]*@/, '//');
  if (isLoopback(server) || call.args.some(({ text }) => text === '--local')) return undefined;
  const loaded = basename(loadedFileOf(call) ?? '');
  return stageIn([server]) ?? stageIn([labelOf(call), loaded, ...stageOptions(call), ...commandWords(call)]);
}

/** Notes a migration or a seed that is pointed at production by name. */
export function noteMigration(call: Invocation, isUnknown: boolean): void {
  const detail = migrationBy(call, isUnknown);
  const target = detail && stageOf(call);
  if (detail && target?.startsWith('prod')) call.emit({ kind: 'hazard', hazard: 'migrate', detail, target });
}
