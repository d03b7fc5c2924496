import type { Hazard } from '../../core/effect.ts';
import { type Fields, isFields } from '../../lib/values.ts';
import { destructiveSql } from '../programs/services/sql.ts';
import { DELETING_VERB, partsOf, RESOURCE } from '../programs/services/verbs.ts';

const RUNS_SQL = /\b(?:sql|query|execute|exec|migration|statement|transaction)\b/;
const ONLY_READS = /\b(?:search|docs?|explain|validate|format|save)\b/;
const SQL_FIELD = /^(?:sql|query|queries|statements?|script|command)$/;
const DATABASE_FIELD = /^(?:database|db)(?:_?name)?$/i;
/** Servers on which a branch is a database. */
const BRANCHES_DATA = /supabase|neon|planetscale/i;

function deletes(tool: string, words: string[], { filter }: Fields): boolean {
  if (words.join(' ') === 'delete many') return !isFields(filter) || Object.keys(filter).length === 0;
  const verb = words.find((word) => word === 'reset' || DELETING_VERB.test(word));
  const noun = words.findLast((word) => word !== verb) ?? '';
  // As in `remove_item_from_project`, where the project stays.
  if (!verb || words.includes('from')) return false;
  return noun === 'branch' ? BRANCHES_DATA.test(tool) : verb !== 'reset' && RESOURCE.test(noun);
}

/** The data that an MCP tool destroys, by the SQL that it runs or by its name. `strings` are by their fields' names. */
export function dataLossOf(tool: string, input: Fields, strings: readonly [string, string][]): Hazard[] {
  const name = tool.replace(/^.*__/, '');
  const words = partsOf(name);
  const target = strings.find(([field]) => DATABASE_FIELD.test(field))?.[1];
  if (input.dryRun === true || input.dry_run === true) return [];
  if (deletes(tool, words, input)) return [{ kind: 'hazard', hazard: 'destroy-data', detail: name, target }];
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
