import { basename, join } from 'node:path';
import { statOf, textIfReadable } from '../../../lib/files.ts';
import { upwardFrom } from '../../../lib/folders.ts';
import { parseEnvFile } from '../../../lib/secrets/env-file.ts';
import { byName } from '../../handlers.ts';
import type { Invocation } from '../../program.ts';
import { databaseIn } from '../network/databases.ts';
import { optionValue, variableValue } from './table.ts';

/** The tools whose own settings have a database for each environment, and the variable that picks one. */
const SELECTS_BY_LABEL = byName([
  ['rails rake', /^(?:RAILS|RACK)_ENV$/],
  ['sequelize sequelize-cli knex', /^NODE_ENV$/],
  ['mix', /^MIX_ENV$/],
  ['console atlas', /^APP_ENV$/],
  ['manage.py django-admin django', /^DJANGO_SETTINGS_MODULE$/],
]);
/** These read `.env`, or a file of their own, whatever the label says. */
const IGNORES_LABEL = /^(?:prisma|drizzle-kit|supabase|alembic|diesel|sqlx|dbmate|goose|migrate|flyway|liquibase|wp)$/;
const ANY_LABEL = /^(?:(?:NODE|RAILS|RACK|APP|MIX|FLASK)_ENV|DJANGO_SETTINGS_MODULE|(?:\w+_)?ENVIRONMENT|ENV|STAGE)$/;

/** The address or name of the database, where the command gives one. */
export const addressOf = (call: Invocation): string | undefined =>
  optionValue(call.args, /^(?:url|db-url|database-url|database|dbname|db|connection)$/) ??
  variableValue(call, /^(?:DATABASE_UR[LI]|DB_(?:URL|NAME|DATABASE))$/);

/** The environment that an option, an argument or a variable names. */
export function labelOf(call: Invocation, variable = ANY_LABEL): string | undefined {
  const assigned = call.args
    .map(({ text }) => text.split('='))
    .find(([name = '', value]) => value && variable.test(name));
  return optionValue(call.args, /^(?:e|env|environment|settings)$/) ?? assigned?.[1] ?? variableValue(call, variable);
}

/** The last env file that the command line loads. */
export const loadedFileOf = (call: Invocation): string | undefined =>
  call.secretsIn().findLast((content) => content.kind === 'read')?.path;

const databaseSettingsIn = (path: string): string[] =>
  [...parseEnvFile(textIfReadable(path) ?? '')].flatMap(([name, value]) =>
    /DATABASE|^DB_(?:URL|NAME|HOST|CONNECTION)|(?:POSTGRES|MYSQL|MONGO\w*)_(?:UR[LI]|DB)/.test(name)
      ? `${name}=${value}`
      : [],
  );

/** Whether an env file exists, and does not just repeat the database of the `.env` beside it. */
function hasOwnDatabase(path: string, call: Invocation): boolean {
  const [own, usual] = [databaseSettingsIn(path), databaseSettingsIn(join(path, '../.env'))];
  const isThere = call.wasWritten(path) || !!statOf(path);
  return isThere && (own.length === 0 || own.some((setting) => !usual.includes(setting)));
}

/** Other tools follow a label only by reading the settings file of that name. */
function hasSettingsFor(label: string, call: Invocation): boolean {
  const names = [`.env.${label}`, `.env.${label}.local`, `appsettings.${label}.json`];
  // A container usually has the project mounted.
  const folders = [...upwardFrom((!call.elsewhere && call.cwd) || call.place.cwd)].slice(0, 3);
  return folders.some((folder) => names.some((name) => hasOwnDatabase(join(folder, name), call)));
}

function labelInForce(call: Invocation): string | undefined {
  const variable = SELECTS_BY_LABEL.get(call.program);
  if (variable) return labelOf(call, variable);
  if (IGNORES_LABEL.test(call.program)) return undefined;
  const label = labelOf(call, call.program === 'artisan' ? /^APP_ENV$/ : ANY_LABEL);
  return label && hasSettingsFor(label, call) ? label : undefined;
}

/** What really chooses an ORM's database: its address, its settings file, a label that it follows, or an env file. */
export function selectedDatabase(call: Invocation): string | undefined {
  const address = addressOf(call);
  if (address) return databaseIn(address);
  const loaded = loadedFileOf(call);
  return (
    optionValue(call.args, /^(?:c|config|knexfile|dataSource)$/) ??
    labelInForce(call) ??
    (loaded && hasOwnDatabase(loaded, call) ? basename(loaded) : undefined)
  );
}
