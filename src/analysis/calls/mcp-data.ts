import type { Hazard } from '../../core/effect.ts';
import { type Fields, isFields } from '../../lib/values.ts';
import { destructiveSql } from '../programs/services/sql.ts';
import { DELETING_VERB, partsOf, RESETS_DATABASE, RESOURCE } from '../programs/services/verbs.ts';

const RUNS_SQL = /\b(?:p?sql|cypher|query|execute|exec|migration|statement|transaction)\b/;
const ONLY_READS = /\b(?:search|docs?|explain|validate|format|save)\b/;
const SQL_FIELD = /^(?:sql|query|queries|statements?|script|command|code)$/;
const DATABASE_FIELD = /^(?:database|db)(?:_?name)?$/i;
/** Servers on which a branch is a database. */
const BRANCHES_DATA = /supabase|neon|planetscale/i;

function deletes(tool: string, words: string[], { filter }: Fields): boolean {
  if (words.join(' ') === 'delete many') return !isFields(filter) || Object.keys(filter).length === 0;
  if (/^flush ?(?:all|db)$/.test(words.join(' '))) return true;
  if (RESETS_DATABASE.test(words.join(' ')) || words.join(' ') === 'reset from parent') return true;
  const verb = words.find((word) => word === 'reset' || DELETING_VERB.test(word));
  const noun = words.findLast((word) => word !== verb && !/^(?:tool|manage|write)$/.test(word)) ?? '';
  // As in `remove_item_from_project`, where the project stays, and in `remove_sub_issue`.
  if (!verb || words.includes('from') || words.includes('sub')) return false;
  return noun === 'branch' ? BRANCHES_DATA.test(tool) : verb !== 'reset' && RESOURCE.test(noun);
}

/** The data that an MCP tool destroys, by the SQL that it runs or by its name. `strings` are by their fields' names. */
export function dataLossOf(tool: string, input: Fields, strings: readonly [string, string][]): Hazard[] {
  const name = tool.replace(/^.*__/, '');
  const words = partsOf(name);
  const target = strings.find(([field]) => DATABASE_FIELD.test(field))?.[1];
  if (input.dryRun === true || input.dry_run === true) return [];
  // Some servers have one tool for many verbs or for many kinds of resource, and a field that says which.
  const [verb, kind] = [input.action ?? input.operation ?? input.method, input.resourceType ?? input.kind];
  const phrases = [
    words,
    ...[verb, kind].flatMap((more) => (typeof more === 'string' ? [[...words, ...partsOf(more)]] : [])),
  ];
  if (phrases.some((phrase) => deletes(tool, phrase, input)))
    return [{ kind: 'hazard', hazard: 'destroy-data', detail: name, target }];
  if (!RUNS_SQL.test(words.join(' ')) || ONLY_READS.test(words.join(' '))) return [];
  return strings
    .filter(([field]) => partsOf(field).some((word) => SQL_FIELD.test(word)))
    .flatMap(([, sql]) => destructiveSql(sql))
    .map(({ name: statement, database = target }) => ({
      kind: 'hazard',
      hazard: 'destroy-data',
      detail: `${name} (${statement})`,
      target: database,
    }));
}
