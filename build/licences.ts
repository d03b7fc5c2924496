import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { unique } from '../src/lib/values.ts';
import { ROOT } from './output.ts';

function noticeOf(folder: string): string {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const file = readdirSync(folder).find((entry) => /^(licen[cs]e|copying)/i.test(entry));
  const text = file ? readFileSync(join(folder, file), 'utf8') : `Licence: ${license}`;
  return `${name} ${version}\n\n${text.replaceAll('\r', '').trim()}`;
}

/** Packages whose terms are the same word for word share one copy of them, below each one's copyright. */
function withSharedTerms(notices: readonly string[]): string[] {
  const groups = new Map<string, { heads: string[]; terms: string }>();
  for (const notice of notices) {
    const [head = '', ...rest] = notice.split(/^(?=Permission )/m);
    const terms = rest.join('');
    const key = terms.replace(/\s+/g, ' ') || notice;
    const group = groups.get(key) ?? { heads: [], terms };
    group.heads.push(head);
    groups.set(key, group);
  }
  return [...groups.values()].map(({ heads, terms }) => heads.join('') + terms);
}

/** A closing comment with the licence of each package among a bundle's inputs. */
export function licenceNotices(inputs: readonly string[]): string {
  const folders = unique(inputs.flatMap((input) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(input)?.[0] ?? []));
  const notices = withSharedTerms(folders.map((folder) => noticeOf(join(ROOT, folder))).sort());
  if (notices.length === 0) return '';
  return `\n/*! Bundled packages and their licences\n\n${notices.join('\n\n---\n\n').replaceAll('*/', '* /')}\n*/\n`;
}
