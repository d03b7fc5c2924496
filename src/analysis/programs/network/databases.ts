import { basename } from 'node:path';
import type { Arg } from '../../../core/effect.ts';
import { names, readFile } from '../../operands.ts';
import { parseOptions } from '../../options.ts';
import type { Invocation, Output, Program } from '../../program.ts';
import { literal, textsOf } from '../../values.ts';
import { destructiveSql, type Statement } from '../services/sql.ts';
import { optionValue, subcommandFinder, variableValue } from '../services/table.ts';

const SQL_CLIENTS = `psql pgcli mysql mariadb mycli sqlite3 sqlite litecli duckdb sqlcmd sqlplus clickhouse
  clickhouse-client cockroach cqlsh usql snowsql bq turso wrangler prisma mysqlsh ysqlsh trino presto beeline hive
  impala-shell spark-sql isql vsql dolt cypher-shell`;
const DATABASE_OPTIONS = '-d -D --dbname --database';
const CLIENT = {
  values: `${DATABASE_OPTIONS} -c -e -f -h -i -o -q -u -v -P -Q -S -U --command --execute --eval --query --file --host --port
    --user --username`,
  attached: '-p',
};

/** All the text that a client is given: arguments, script files and standard input. */
function inputsOf(call: Invocation): string[] {
  const files = parseOptions(call.args, { values: '-f -i --file --init' }).values('-f -i --file --init');
  const outputs = [call.stdin, ...files.map((file) => readFile(call, file))];
  const typed = textsOf(call.args).map((text) => text.replace(/^--[\w-]+=|^-[ce](?=\S+\s)/, ''));
  return [...typed, ...outputs.map((output) => output.text ?? output.draft ?? '')];
}

/** The file of an embedded database. */
function databaseFile({ program, args }: Invocation): Arg | undefined {
  if (!/lite|duckdb/.test(program)) return undefined;
  return parseOptions(args, { singleDash: true }).operands[0] ?? literal(':memory:');
}

/** The database in a connection string, or the last part of a URL or a path. */
export const databaseIn = (address: string): string =>
  /\b(?:database|dbname)=([^;\s&]+)/i.exec(address)?.[1] ??
  basename(address.replace(/\?.*/s, '')).replace(/^.*@.*/s, '');

/** The database that a client's arguments choose. */
export function databaseOf(call: Invocation): string | undefined {
  const { operands, value } = parseOptions(call.args, CLIENT);
  // The words that are left out are a port, and the subcommands of the clients that have some.
  const operand = operands.find(({ text }) => !/^(?:\d+|drop|d1|db|execute|shell)$/.test(text));
  const address = (value(DATABASE_OPTIONS) ?? operand)?.text ?? variableValue(call, /^PGDATABASE$/);
  return address && databaseIn(address);
}

function client(
  list: string,
  destructive: (text: string) => Statement[],
  byArguments?: (args: Arg[]) => Statement[],
): Program {
  return {
    names: names(list),
    analyse(call): Output {
      const statements = [...inputsOf(call).flatMap(destructive), ...(byArguments?.(call.args) ?? [])];
      const file = databaseFile(call);
      for (const { name, database } of file?.text === ':memory:' ? [] : statements) {
        const [detail, target] = [`${call.program} (${name})`, database ?? databaseOf(call)];
        call.emit({ kind: 'hazard', hazard: 'destroy-data', detail, target, path: file && call.pathOf(file) });
      }
      return {};
    },
  };
}

const sqlCommand = subcommandFinder({
  heroku: 'pg:psql, psql',
  supabase: 'db query',
  snow: 'sql',
  aws: 'rds-data *execute-statement, redshift-data *execute-statement, athena start-query-execution',
  gcloud: 'spanner databases execute-sql, spanner databases ddl update',
  'fly flyctl': 'postgres connect, pg connect',
  'pscale railway': 'shell, connect',
  wp: 'db query',
  'rails manage.py': 'dbconsole, db, dbshell',
  influx: '-execute',
});

/** Notes the SQL that a tool with other work too hands to its database. */
export function noteServiceSql(call: Invocation): void {
  const command = sqlCommand(call);
  for (const { name, database } of command ? inputsOf(call).flatMap(destructiveSql) : []) {
    const target = database ?? optionValue(call.args, /^(?:database|e|environment)$/);
    call.emit({ kind: 'hazard', hazard: 'destroy-data', detail: `${command} (${name})`, target });
  }
}

const matching =
  (pattern: RegExp) =>
  (text: string): Statement[] =>
    (pattern.exec(text) ?? []).slice(0, 1).map((name) => ({ name }));

/** A list of keys that another command finds, by `xargs` or a substitution, may be any number of them. */
function deletesFoundKeys(args: Arg[]): Statement[] {
  const verb = args.findIndex(({ text }) => /^(?:del|unlink)$/i.test(text));
  const isFound =
    verb >= 0 && args.slice(verb + 1).some(({ known, text }) => !known && /^(?:\$INPUT$|\$\(|`)/.test(text));
  return isFound ? [{ name: 'DEL of the keys that a command lists' }] : [];
}

export const databases: Program[] = [
  client(SQL_CLIENTS, destructiveSql),
  client('mongo mongosh', matching(/\bdropDatabase\(\)|\.drop\(\)|\.(?:deleteMany|remove)\(\s*(?:\{\s*\}\s*)?\)/)),
  client('redis-cli valkey-cli', matching(/^flush(?:all|db)(?=\s|$)/im), deletesFoundKeys),
];
