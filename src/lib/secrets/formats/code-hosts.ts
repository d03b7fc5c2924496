import { alnum, base64url, type Format, hex, lower } from './format.ts';

/** Source hosts, CI services and package registries. */
export const codeHostFormats = (): Format[] => [
  { kind: 'github-token', prefixes: 'ghp_ gho_ ghu_ ghs_ ghr_', body: alnum(36) },
  { kind: 'github-token', prefixes: 'ghs_', body: '\\d{1,12}_eyJ[\\w.-]{60}[\\w.-]*[\\w-]' },
  { kind: 'github-token', prefixes: 'github_pat_', body: `${alnum(20, 30)}_${alnum(50)}` },
  {
    kind: 'gitlab-token',
    prefixes: 'glpat- gldt- glrt- glsoat- glft- glcbt- glptt- gloas- glagent- glimt- glffct-',
    body: `${base64url(20)}(?:(?:\\.${lower(2, 2)})?\\.${lower(9)})?`,
  },
  { kind: 'atlassian-token', prefixes: 'ATATT3 ATCTT3', body: `${base64url(100)}[\\w=-]*` },
  { kind: 'azure-devops-token', lead: alnum(75, 76), prefixes: 'AZDO', body: alnum(4, 5) },
  { kind: 'circleci-token', prefixes: 'CCIPAT_ CCIPRJ_', body: `${alnum(20, 24)}_${hex(40)}` },
  { kind: 'buildkite-token', prefixes: 'bkua_', body: lower(40) },
  { kind: 'npm-token', prefixes: 'npm_', body: alnum(36) },
  { kind: 'pypi-token', prefixes: 'pypi-AgEIcHlwaS5vcmc pypi-AgENdGVzdC5weXBpLm9yZw', body: base64url(50) },
  { kind: 'rubygems-key', prefixes: 'rubygems_', body: hex(48) },
  { kind: 'crates-io-token', prefixes: 'cio', body: alnum(32), needs: /cargo|crates/i },
  { kind: 'nuget-key', prefixes: 'oy2', body: lower(43) },
  { kind: 'docker-hub-token', prefixes: 'dckr_pat_ dckr_oat_', body: base64url(27) },
  { kind: 'jfrog-key', prefixes: 'AKCp', body: alnum(69) },
  { kind: 'jfrog-token', prefixes: 'cmVmd', body: alnum(59, 59) },
  { kind: 'sonar-token', prefixes: 'squ_ sqp_ sqa_', body: hex(40) },
];
