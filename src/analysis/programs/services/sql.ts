const STRINGS_AND_COMMENTS = /'[^']*'|"[^"]*[\s;][^"]*"|--[^\n]*|\/\*[^*]*\*\//g;

/** No condition, or one that holds for every row. */
const EVERY_ROW = String.raw`(?: where \(?(?:true|1|(?<same>\w+|'') ?= ?\k<same>|id is not null|\S+ i?like '%'|id ?>=? ?0)\)?| where .* or (?:true|1 ?= ?1))?(?: returning .*)?$`;
const CONSTANT = String.raw`[^\s=,]+ ?= ?(?:null|''|\d+|true|false|default)`;

/** By the name that a message gives it, each statement that loses a whole database, table or column. */
const DESTRUCTIVE: Record<string, string> = {
  DROP: String.raw`drop (?:database|schema|table|keyspace|owned)\b`,
  TRUNCATE: String.raw`(?:alter table \S+ )?truncate\b(?! ?\()`,
  'DROP COLUMN': String.raw`alter table (?:if exists )?(?:only )?\S+ (?:.*, ?)?drop (?!(?:constraint|index|key|primary|foreign|check)\b)`,
  'DELETE of every row': String.raw`(?:with \w+ as \( ?)?delete from (?:only )?\S+(?: (?:as )?\w+)?${EVERY_ROW}`,
  'DELETE of every node': String.raw`match \((?<node>\w+)\) detach delete \k<node>$`,
  'UPDATE of every row': String.raw`update \S+ set ${CONSTANT}(?: ?, ?${CONSTANT})*${EVERY_ROW}`,
};

export interface Statement {
  name: string;
  /** The database that the statement itself names. */
  database?: string;
}

/** The statements that destroy data. Words in a string or a comment do not count. */
export function destructiveSql(sql: string): Statement[] {
  const patterns = Object.entries(DESTRUCTIVE).map(([name, source]) => [name, new RegExp(`^${source}`, 'i')] as const);
  const bare = sql.replace(STRINGS_AND_COMMENTS, (text) =>
    /^['"]/.test(text) ? text.replace(/^(?!'%'$).*/s, "''") : ' ',
  );
  return bare.split(/;|^\\.*|^go$/im).flatMap((typed) => {
    const statement = typed
      .replace(/\s+/g, ' ')
      .trim()
      .replace(/^(?:do \$\w*\$ ?)?begin /i, '');
    const name = patterns.find(([, pattern]) => pattern.test(statement))?.[0];
    const database = /^drop (?:database|keyspace) (?:if exists )?(\S+)/i.exec(statement)?.[1];
    return name ? { name, database } : [];
  });
}
