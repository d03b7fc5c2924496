import { encodedFormats } from './encoded.ts';
import { alnum, base64, base64url, digits, type Format, hex, lower, upper } from './format.ts';

/** A Firebase client's key is public, and has the shape of a secret Gemini key. */
function isFirebaseKey(key: string, near: string): boolean {
  const line = near.slice(0, near.indexOf(key)).split('\n').at(-1)?.slice(-80) ?? '';
  if (/gemini|genai|generative/i.test(line)) return false;
  const config =
    /auth_?domain|(?:messaging|gcm\w*?)_?sender_?id|\bappId\b|google_app_id|current_key|firebase(?:Config|Options)/i;
  return /firebase/i.test(line) || config.test(near);
}

/** Where two formats share a prefix, the first that fits wins. */
export const allFormats = (): Format[] => [
  // AI services
  { kind: 'anthropic-key', prefixes: 'sk-ant-', body: `(?:[a-z]{3,5}\\d\\d-)?${base64url(32)}` },
  { kind: 'openai-key', prefixes: 'sk-proj- sk-svcacct- sk-admin- sk-None-', body: base64url(32) },
  { kind: 'deepseek-key', prefixes: 'sk-', body: hex(32), needs: /deepseek|dashscope/i },
  { kind: 'openai-key', prefixes: 'sk-', body: alnum(48) },
  { kind: 'openrouter-key', prefixes: 'sk-or-v1-', body: hex(64) },
  { kind: 'groq-key', prefixes: 'gsk_', body: alnum(48) },
  { kind: 'xai-key', prefixes: 'xai-', body: alnum(70) },
  { kind: 'hugging-face-token', prefixes: 'hf_ api_org_', body: alnum(34) },
  { kind: 'perplexity-key', prefixes: 'pplx-', body: alnum(48) },
  { kind: 'replicate-token', prefixes: 'r8_', body: alnum(37) },
  { kind: 'cerebras-key', prefixes: 'csk-', body: lower(48) },
  { kind: 'together-key', prefixes: 'tgp_v1_', body: base64url(43) },
  { kind: 'nvidia-key', prefixes: 'nvapi-', body: base64url(60) },
  { kind: 'elevenlabs-key', prefixes: 'sk_', body: hex(48), needs: /eleven|xi.api/i },
  { kind: 'langsmith-key', prefixes: 'lsv2_pt_ lsv2_sk_', body: `${hex(32, 32)}_${hex(10)}` },
  { kind: 'pinecone-key', prefixes: 'pcsk_', body: `${alnum(5, 8)}_${alnum(60)}` },
  { kind: 'wandb-key', prefixes: 'wandb_v1_', body: base64url(77) },
  // Source hosts, CI services and package registries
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
  // Clouds
  { kind: 'aws-access-key-id', prefixes: 'AKIA ASIA', body: '[A-Z\\d]{16,20}' },
  { kind: 'aws-session-token', prefixes: 'IQoJ FwoG FQoG', body: base64(200) },
  { kind: 'aws-bedrock-key', prefixes: 'ABSK bedrock-api-key-', body: base64(100) },
  { kind: 'google-api-key', prefixes: 'AIza', body: base64url(35), isHarmless: isFirebaseKey },
  { kind: 'google-api-key', prefixes: 'AQ.Ab8RN6', body: base64url(40) },
  { kind: 'google-client-secret', prefixes: 'GOCSPX-', body: base64url(28) },
  { kind: 'google-oauth-token', prefixes: 'ya29. ya29.c. 1//0', body: base64url(60) },
  { kind: 'azure-key', prefixes: 'AccountKey= SharedAccessKey=', body: base64(42) },
  { kind: 'azure-key', lead: alnum(52, 52), prefixes: 'JQQJ99', body: alnum(26) },
  { kind: 'azure-key', lead: '[A-Za-z\\d+/]{76}', prefixes: '+ASt ACDb', body: '[A-Za-z\\d+/]{6}==' },
  { kind: 'azure-signature', prefixes: 'sig=', body: '[A-Za-z\\d%+/]{43,140}=?', needs: /\bsv=/ },
  { kind: 'azure-client-secret', lead: '[\\w~.-]{3}\\d', prefixes: 'Q~', body: '[\\w~.-]{31,40}' },
  { kind: 'cloudflare-token', prefixes: 'cfut_ cfat_ cfk_', body: alnum(40) },
  { kind: 'vercel-token', prefixes: 'vcp_ vci_ vca_ vcr_ vck_', body: alnum(50) },
  { kind: 'netlify-token', prefixes: 'nfp_', body: alnum(36) },
  { kind: 'digitalocean-token', prefixes: 'dop_v1_ doo_v1_ dor_v1_', body: hex(64) },
  { kind: 'fly-token', prefixes: 'fm2_ fm1r_ fm1a_', body: base64(100) },
  { kind: 'fly-token', prefixes: 'fo1_', body: base64url(43) },
  { kind: 'heroku-token', prefixes: 'HRKU-', body: base64url(36) },
  { kind: 'render-key', prefixes: 'rnd_', body: alnum(28) },
  { kind: 'alibaba-access-key-id', prefixes: 'LTAI', body: alnum(20, 24) },
  // Secret stores, networks and data platforms
  { kind: 'vault-token', prefixes: 'hvs. hvb. hvr.', body: base64url(24) },
  { kind: 'terraform-token', lead: alnum(14, 14), prefixes: '.atlasv1.', body: base64url(60) },
  { kind: 'pulumi-token', prefixes: 'pul-', body: hex(40) },
  { kind: 'doppler-token', prefixes: 'dp.pt. dp.st. dp.sa. dp.ct.', body: `(?:${base64url(1, 35)}\\.)?${alnum(40)}` },
  { kind: '1password-token', prefixes: 'ops_eyJ', body: '[\\w+/-]{200}[\\w+/=-]*' },
  { kind: 'tailscale-key', prefixes: 'tskey-', body: `[a-z]{3,10}-${alnum(8, 40)}-${alnum(16)}` },
  { kind: 'age-identity', prefixes: 'AGE-SECRET-KEY-1', body: upper(58) },
  { kind: 'supabase-key', prefixes: 'sb_secret_', body: base64url(31) },
  { kind: 'supabase-token', prefixes: 'sbp_ sbp_oauth_', body: hex(40) },
  { kind: 'neon-key', prefixes: 'napi_', body: alnum(60) },
  { kind: 'neon-password', prefixes: 'npg_', body: alnum(12) },
  { kind: 'planetscale-token', prefixes: 'pscale_pw_ pscale_tkn_ pscale_oauth_', body: base64url(32) },
  { kind: 'mongodb-atlas-secret', prefixes: 'mdb_sa_sk_', body: base64url(40) },
  { kind: 'databricks-token', prefixes: 'dapi', body: `${hex(32)}(?:-\\d)?` },
  // Payments
  { kind: 'stripe-key', prefixes: 'sk_live_ rk_live_', body: alnum(24) },
  { kind: 'stripe-test-key', prefixes: 'sk_test_ rk_test_', body: alnum(24) },
  { kind: 'webhook-signing-secret', prefixes: 'whsec_', body: base64(32) },
  { kind: 'shopify-token', prefixes: 'shpat_ shpca_ shppa_ shpss_', body: hex(32) },
  { kind: 'square-token', prefixes: 'sq0atp- sq0csp-', body: base64url(22) },
  // This prefix is everywhere in base64 data, so the run must end where a token would.
  { kind: 'square-token', prefixes: 'EAAA', body: `${base64url(60, 60)}(?![-_+/=]|\\\\?\\r?(?:\\n|\\\\n)\\w{60})` },
  { kind: 'paddle-key', prefixes: 'pdl_live_apikey_ pdl_sdbx_apikey_', body: base64url(53) },
  // Chat and mail. A webhook is recognised by its path, which is the credential whatever host or proxy it goes through.
  { kind: 'slack-token', prefixes: 'xoxb- xoxp- xoxa- xoxs- xoxr-', body: `(?:${digits(1, 14)}-){1,4}${alnum(20)}` },
  { kind: 'slack-token', prefixes: 'xapp-', body: `\\d-${upper(8, 14)}-${digits(8, 14)}-${alnum(32)}` },
  { kind: 'slack-token', prefixes: 'xoxe- xoxe.xoxb- xoxe.xoxp- xoxc- xoxd-', body: '[\\w%+/-]{60}[\\w%+/=-]*' },
  { kind: 'slack-webhook', prefixes: '/services/', body: `T${upper(7, 12)}/B${upper(7, 12)}/${alnum(23)}` },
  {
    kind: 'slack-webhook',
    prefixes: '/workflows/ /triggers/',
    body: `[TE]${upper(7, 12)}/(?:${upper(8, 20)}/){1,2}${alnum(23)}`,
  },
  {
    kind: 'discord-webhook',
    prefixes: '/api/webhooks/ /api/v9/webhooks/ /api/v10/webhooks/',
    body: `${digits(17, 20)}/${base64url(60)}`,
  },
  // The first part is the bot's number in base64.
  {
    kind: 'discord-bot-token',
    prefixes: 'MT Mj Mz ND NT Nj Nz OD OT',
    body: `${base64url(21, 26)}\\.${base64url(6, 6)}\\.${base64url(27)}`,
  },
  { kind: 'teams-webhook', prefixes: '/IncomingWebhook/', body: `${hex(32)}[\\w/-]*` },
  { kind: 'telegram-bot-token', lead: `(?:bot)?${digits(8, 12)}`, prefixes: ':AA', body: base64url(32) },
  { kind: 'sendgrid-key', prefixes: 'SG.', body: `${base64url(20, 24)}\\.${base64url(39)}` },
  { kind: 'resend-key', prefixes: 're_', body: `${alnum(8, 9)}_${alnum(24)}` },
  { kind: 'mailgun-key', prefixes: 'key-', body: hex(32), needs: /mailgun/i },
  { kind: 'mailchimp-key', lead: hex(32, 32), prefixes: '-us', body: `${digits(1, 2)}(?!-)` },
  { kind: 'brevo-key', prefixes: 'xkeysib- xsmtpsib-', body: `${hex(64, 64)}-${alnum(16)}` },
  // Work tools
  { kind: 'sentry-token', prefixes: 'sntryu_', body: hex(64) },
  { kind: 'sentry-token', prefixes: 'sntrys_', body: '[\\w+/=]{60}[\\w+/=]*' },
  { kind: 'grafana-token', prefixes: 'glsa_', body: `${alnum(32, 32)}_${hex(8)}` },
  { kind: 'grafana-token', prefixes: 'glc_', body: base64(32) },
  { kind: 'new-relic-key', prefixes: 'NRAK-', body: upper(27) },
  { kind: 'posthog-key', prefixes: 'phx_', body: alnum(41) },
  { kind: 'linear-key', prefixes: 'lin_api_', body: alnum(40) },
  { kind: 'notion-token', prefixes: 'ntn_', body: `${digits(11, 11)}${alnum(35)}` },
  { kind: 'figma-token', prefixes: 'figd_', body: base64url(38) },
  { kind: 'airtable-token', prefixes: 'pat', body: `${alnum(14, 14)}\\.${hex(64)}` },
  { kind: 'postman-key', prefixes: 'PMAK-', body: `${hex(24, 24)}-${hex(34)}` },
  { kind: 'mapbox-token', prefixes: 'sk.eyJ', body: `${base64url(20, 400)}\\.${base64url(20)}` },
  ...encodedFormats(),
];
