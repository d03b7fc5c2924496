const STRINGS_AND_COMMENTS = /'[^']*'|"[^"]*[\s;][^"]*"|--[^\n]*|\/\*[^*]*\*\//g;

/** No condition, or one that holds for every row. */
const EVERY_ROW = String.raw`(?: where \(?(?:true|1|(?<same>\w+|'') ?= ?\k<same>|id is not null|\S+ i?like '%'|id ?>=? ?0)\)?| where .* or (?:true|1 ?= ?1))?(?: returning .*)?$`;
const CONSTANT = String.raw`[^\s=,]+ ?= ?(?:null|''|\d+|true|false|default)`;

/** By the name that a message gives it, each statement that loses a whole database, table or column. */
const DESTRUCTIVE: Record<string, string> = {
  DROP: String.raw`drop (?:database|schema|table|keyspace|owned)\b`,
  'REPLACE TABLE': String.raw`create or replace (?:transient )?(?:database|schema|table)\b(?! function)`,
  'a load over existing data': String.raw`(?:insert overwrite (?!(?:local )?directory)|load data overwrite |restore database .* with .*\breplace\b|\.restore )`,
  TRUNCATE: String.raw`(?:alter table \S+ )?truncate\b(?! ?[(-])`,
  'DROP COLUMN': String.raw`alter table (?:if exists )?(?:only )?\S+ (?:.*, ?)?drop (?!(?:constraint|index|key|primary|foreign|check)\b)`,
  'DELETE of every row': String.raw`(?:with \w+ as \( ?)?delete (?:from |(?!from ))(?:only )?\S+(?: (?:as )?\w+)?${EVERY_ROW}`,
  'DELETE of every node': String.raw`match \((?<node>\w+)\) detach delete \k<node>$`,
  'UPDATE of every row': String.raw`update \S+ set ${CONSTANT}(?: ?, ?${CONSTANT})*${EVERY_ROW}`,
};

const RUNS_THE_REST = /^(?:(?:do \$\w*\$ ?)?begin|explain analy[sz]e) /i;

export interface Statement {
  name: string;
  /** The database that the statement itself names. */
  database?: string;
}

/** Only a transaction that keeps to rows counts, since MySQL commits at any change of schema. */
function withoutRolledBack(statements: readonly string[]): string[] {
  const kept: string[] = [];
  let start: number | undefined;
  for (const statement of statements) {
    if (/^rollback(?: transaction| work)?$/i.test(statement)) kept.length = start ?? kept.length;
    if (/^(?:begin(?: transaction| work)?|start transaction)$/i.test(statement)) start = kept.length;
    else if (!/^(?:$|select|insert|update|delete|with|explain)/i.test(statement)) start = undefined;
    kept.push(statement);
  }
  return kept;
}

/** Leaves out what empties a temporary table. Once that is dropped, its name stands for the lasting table again. */
function withoutTemporary(statements: readonly string[]): string[] {
  const temporary = new Set<string>();
  return statements.filter((typed) => {
    const statement = typed.toLowerCase();
    const made = /^create (?:local )?temp(?:orary)? table (?:if not exists )?(\w+)/.exec(statement)?.[1];
    if (made) temporary.add(made);
    const table =
      /^(?:drop table(?: if exists)?|truncate(?: table)?|delete from) ([^\s,]+)$/.exec(statement)?.[1] ?? '';
    const isTemporary = statement.startsWith('drop') ? temporary.delete(table) : temporary.has(table);
    return !isTemporary && !/^(?:#|pg_temp\.)/.test(table);
  });
}

/** The statements that destroy data. Words in a string or a comment do not count. */
export function destructiveSql(sql: string): Statement[] {
  const patterns = Object.entries(DESTRUCTIVE).map(([name, source]) => [name, new RegExp(`^${source}`, 'i')] as const);
  const bare = sql.replace(STRINGS_AND_COMMENTS, (text) =>
    /^['"]/.test(text) ? text.replace(/^(?!'%'$).*/s, "''") : ' ',
  );
  const statements = bare.split(/;|^\\.*|^go$/im).map((typed) => typed.replace(/\s+/g, ' ').trim());
  return withoutTemporary(withoutRolledBack(statements)).flatMap((whole) => {
    const statement = whole.replace(RUNS_THE_REST, '');
    const name = patterns.find(([, pattern]) => pattern.test(statement))?.[0];
    const database = /^drop (?:database|keyspace) (?:if exists )?(\S+)/i.exec(statement)?.[1];
    return name ? { name, database } : [];
  });
}
