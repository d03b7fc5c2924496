import { basename } from 'node:path';
import { lazy } from '../../lib/memoize.ts';
import { wildcard } from '../../lib/patterns.ts';
import { isEnvFileName } from '../../lib/secrets/env-file.ts';

/** Where the usual tools keep credentials, from the home folder. */
export const CREDENTIAL_FILES = [
  '.aws/credentials',
  '.authinfo',
  '.boto',
  '.cache/huggingface/token',
  '.codex/auth.json',
  '.config/containers/auth.json',
  '.config/doctl/config.yaml',
  '.config/glab-cli/config.yml',
  '.config/hcloud/cli.toml',
  '.config/hub',
  '.config/configstore/firebase-tools.json',
  '.config/github-copilot/apps.json',
  '.config/github-copilot/hosts.json',
  '.config/netlify/config.json',
  '.config/.wrangler/config/default.toml',
  '.mc/config.json',
  '.config/rclone/rclone.conf',
  '.config/sops/age/keys.txt',
  '.config/stripe/config.toml',
  '.databrickscfg',
  '.fly/config.yml',
  '.gemini/oauth_creds.json',
  '.kaggle/kaggle.json',
  '.mylogin.cnf',
  '.passwd-s3fs',
  '.pulumi/credentials.json',
  '.railway/config.json',
  '.s3cfg',
  '.wrangler/config/default.toml',
  '.azure/accessTokens.json',
  '.azure/msal_token_cache.json',
  '.cargo/credentials',
  '.cargo/credentials.toml',
  '.claude/.credentials.json',
  '.config/gcloud/access_tokens.db',
  '.config/gcloud/application_default_credentials.json',
  '.config/gcloud/credentials.db',
  '.config/gh/hosts.yml',
  '.config/git/credentials',
  '.docker/config.json',
  '.gem/credentials',
  '.git-credentials',
  '.kube/config',
  '.my.cnf',
  '.netrc',
  '.pgpass',
  '.pypirc',
  '.terraform.d/credentials.tfrc.json',
  '.vault-token',
  '_netrc',
  'GitHub CLI/hosts.yml',
  'gcloud/application_default_credentials.json',
];

const credentialEndings = lazy(() => CREDENTIAL_FILES.map((file) => `/${file.toLowerCase()}`));
const credentialNames = lazy(() => new Set(credentialEndings().map((ending) => basename(ending))));
const isCredentialFile = (name: string): boolean =>
  credentialNames().has(basename(name)) && credentialEndings().some((ending) => name.endsWith(ending));
/** Code that is often searched for, and that a misread option would make a file name. */
const CODE_WORDS = /\/(?:process|import\.meta)\.env$/;
const CREDENTIAL_TREES = /\/(?:\.aws\/(?:sso|cli)\/cache|gcloud\/legacy_credentials|\.gnupg\/private-keys-v1\.d)\//;
const CREDENTIAL_FOLDERS = /\/(?:\.ssh|\.aws|\.kube|\.gnupg|\.config\/gcloud|\.config\/gh)$/;
const KEY_BY_NAME =
  /\/id_(?:rsa|dsa|ecdsa|ed25519)(?:[_-][^/.]*)?$|\/\.ssh\/id_[^/.]*$|\/ssh_host_\w+_key$|\.(?:p12|pfx|ppk)$|(?:release|upload)[^/]*\.(?:jks|keystore)$|\/config\/credentials\/\w+\.key$/;
const KEY_BY_CONTENT =
  /\.(?:pem|key|p8)$|\/\.ssh\/[^/]+(?<!\.pub)$|[_-](?:rsa|ed25519|key)$|(?:service.?account|adminsdk|credentials|key)[^/]*\.json$/;
/** Files that are named for credentials, and files in which tools keep some beside their settings. */
const CREDENTIALS_BY_CONTENT =
  /[/._-](?:secrets?|credentials?|creds|auth|tokens?)(?:\.\w+)?\.(?:json|ya?ml|toml|ini)$|\/\.[^/]+\/(?:[^/]+\/)?(?:credentials|(?:access.)?token)$|\.(?:tfstate(?:\.backup)?|tfvars)$|\/(?:sftp(?:-config)?\.json|\.m2\/settings\.xml|\.gradle\/gradle\.properties|\.bundle\/config|nuget\.config|pip\.conf|\.terraformrc|\.sentryclirc|\.pg_service\.conf|\.dbt\/profiles\.yml|\.snow(?:flake|sql)\/[^/]+|\.(?:msmtp|fetchmail|mbsync)rc|key(?:store)?\.properties)$/;
/** There, `auth.json` holds the words of a login form. */
const TRANSLATIONS =
  /\/(?:_?locales?|i18n|l10n|langs?|languages|translations?|messages)\/(?:[^/]+\/){0,2}[^/]+\.(?:json|ya?ml)$/;
const LIKELY_KEY = /(?<!pub|public)\.key$|(?<!pub|public.?)key\.pem$|private[^/]*\.pem$/;

const SOURCE_FILE = /\.(?:[cm]?[jt]sx?|py|rb|go|rs|java|kt|swift|php|cs|c|h|cpp|vue|css|html|md)$/;
/** Only there do the patterns above take a file whatever its extension. */
const IN_PRIVATE_PLACE = /(?:^|\/)\.|credentials\//;

export const normalised = (path: string): string => path.replaceAll('\\', '/').toLowerCase();

/**
 * What a path's name says of it. Each `maybe-` kind is settled by the content, and `likely-key` is a key
 * unless the content says otherwise.
 */
export type NameKind =
  'env' | 'credentials' | 'key' | 'likely-key' | 'maybe-key' | 'maybe-token' | 'maybe-credentials' | 'folder';

export function nameKindOf(path: string): NameKind | undefined {
  const name = normalised(path);
  // Most paths end here, which saves compiling the other patterns and running them on each file of a project.
  if (SOURCE_FILE.test(name) && !IN_PRIVATE_PLACE.test(name)) return undefined;
  if (isEnvFileName(basename(name))) return CODE_WORDS.test(name) ? undefined : 'env';
  if (isCredentialFile(name) || CREDENTIAL_TREES.test(name)) return 'credentials';
  if (CREDENTIAL_FOLDERS.test(name)) return 'folder';
  if (/\.(?:example|sample|template|dist)(?:\.[^/]*)?$/.test(name)) return undefined;
  if (KEY_BY_NAME.test(name)) return 'key';
  if (LIKELY_KEY.test(name)) return 'likely-key';
  if (TRANSLATIONS.test(name)) return undefined;
  if (CREDENTIALS_BY_CONTENT.test(name)) return 'maybe-credentials';
  if (KEY_BY_CONTENT.test(name)) return 'maybe-key';
  return /\/\.(?:npmrc|yarnrc\.yml)$/.test(name) ? 'maybe-token' : undefined;
}

const SECRET_SAMPLES = [
  '.env',
  '.env.local',
  '.env.production',
  'app.env',
  '.envrc',
  'id_rsa',
  'id_ed25519',
  'server.key',
  'key.pem',
];
const ORDINARY_SAMPLES = ['app.ts', 'README.md', '.gitignore', 'env.ts', 'settings.local', 'Makefile'];

/** Whether a glob picks out secret files, as `.env*` does and `*` does not. */
export function aimsAtSecrets(glob: string): boolean {
  if (/^(?:env|credentials|key)$/.test(nameKindOf(`/${glob}`) ?? '')) return true;
  const pattern = wildcard(basename(glob), 'i');
  return SECRET_SAMPLES.some((name) => pattern.test(name)) && !ORDINARY_SAMPLES.some((name) => pattern.test(name));
}
