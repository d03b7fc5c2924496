import { statOf } from '../../lib/files.ts';
import { MEGABYTE } from '../../lib/limits.ts';
import { isPlaceholder } from '../../lib/paths/placeholders.ts';
import { isThirdPartyName } from '../../lib/paths/tool-names.ts';
import { fileFinder } from '../../lib/secrets/env-search.ts';
import { classify } from '../classify.ts';
import { mayBeSecret, type SecretContext } from './secret.ts';
import { nameKindOf } from './secret-names.ts';

/** How many folders are listed below the place that a call searches. */
const MOST_FOLDERS = 50_000;
/** A team may protect a whole data set, which could not be read for every output. */
const PROTECTED = { files: 500, bytes: MEGABYTE / 4 };

/** The finder remembers what it picked in each folder, which holds only while the settings stay the same. */
let last: { settings: string; find: ReturnType<typeof fileFinder> } | undefined;

/** Whether a file's values are to be kept from the model. A guess is enough for that. */
export function isSecretFile(path: string, context: SecretContext): boolean {
  const kind = classify(path, context).secret?.kind;
  return kind !== undefined && kind !== 'folder';
}

/** The secret files in and below some folders, the shallowest first. A placeholder is judged by its name. */
export function secretFilesUnder(
  folders: string[],
  context: SecretContext,
  { most = MOST_FOLDERS, closed = [] as string[] } = {},
): string[] {
  const settings = JSON.stringify([context.secrets().paths.protectedGlobs, context.place.roots]);
  if (last?.settings !== settings)
    last = { settings, find: fileFinder((path) => mayBeSecret(path, context), isThirdPartyName) };
  const found = last.find(folders, most, closed);
  const isSmall = (path: string): boolean => (statOf(path)?.size ?? 0) <= PROTECTED.bytes;
  const protectedOnly = found.filter((path) => !nameKindOf(path) && isSmall(path)).slice(0, PROTECTED.files);
  return [...found.filter(nameKindOf), ...protectedOnly].filter((path) =>
    isPlaceholder(path) ? nameKindOf(path) !== 'maybe-key' : isSecretFile(path, context),
  );
}
