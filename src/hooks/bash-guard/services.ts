import type { Effect, Hazard } from '../../core/effect.ts';
import type { Rule } from '../../core/rule.ts';
import { isLoopback } from '../../lib/loopback.ts';
import { isTemporary, realPath } from '../../lib/paths/paths.ts';
import { isMcpRequest } from '../mcp-request.ts';
import { actionScope } from './scopes.ts';

/** `shop_test` and `testdb`, but not `latest` or `testimonials`. */
const TEST_NAME = /(?<![a-z])(?:test(?:s|ing|db|pypi)?|e2e)(?![a-z])/i;

const isForTests = (target: string | undefined): boolean => TEST_NAME.test(target ?? '');

const destroysData = (effect: Effect): effect is Effect & Hazard =>
  effect.kind === 'hazard' && effect.hazard === 'destroy-data' && !isForTests(effect.target);

export const destroyData: Rule = {
  id: 'destroy-data',
  action: 'ask',
  scope: actionScope,
  reason: 'Databases, volumes and infrastructure are not in git, so git cannot restore them.',
  instead: 'Show the user what would be deleted, with a plan or a dry run, and let them decide.',
  examples: {
    stops: ["psql -c 'DROP TABLE orders'", 'npx prisma migrate reset', 'terraform destroy', 'docker compose down -v'],
    passes: [
      'terraform plan -destroy',
      'docker compose down',
      `psql -c "SELECT 'DROP TABLE orders'"`,
      'RAILS_ENV=test rails db:reset',
    ],
  },
  remoteFiles: true,
  match(effect, { place }, call) {
    if (!destroysData(effect) || isMcpRequest(call)) return;
    const isScratch = effect.path && !effect.where && isTemporary(realPath(effect.path), place);
    if (!isScratch) return `This would destroy data that is not in git: ${effect.detail}`;
  },
};

export const destroyByMcp: Rule = {
  id: 'destroy-by-mcp',
  action: 'ask',
  reason: 'An MCP tool that runs SQL or deletes a resource can destroy data that Belay cannot restore.',
  instead: 'Show the user what would be deleted, and let them decide.',
  examples: {
    stops: [
      { tool: 'mcp__postgres__query', input: { sql: 'TRUNCATE orders' } },
      { tool: 'mcp__cloudflare__r2_bucket_delete', input: { name: 'uploads' } },
    ],
    passes: [{ tool: 'mcp__postgres__query', input: { sql: 'DELETE FROM orders WHERE id = 7' } }],
  },
  match(effect, _context, call) {
    if (destroysData(effect) && isMcpRequest(call))
      return `This would destroy data that is not in git: ${effect.detail}`;
  },
};

export const deleteRemote: Rule = {
  id: 'delete-remote',
  action: 'ask',
  scope: actionScope,
  reason: 'Belay cannot restore remote resources such as buckets, repositories, packages, queues, secrets or backups.',
  instead: 'Show the user what would be deleted, with a listing or a dry run, and let them decide.',
  examples: {
    stops: [
      'aws sqs purge-queue --queue-url "$URL"',
      'rclone sync dist store:shop',
      'curl -X DELETE https://search.example.com/orders',
    ],
    passes: [
      'aws s3 rm s3://shop/one.png',
      'restic forget --keep-last 1 --dry-run',
      'curl -X DELETE localhost:3000/orders/7',
    ],
  },
  remoteFiles: true,
  match(effect) {
    if (effect.kind !== 'hazard' || effect.hazard !== 'delete-remote') return;
    // On another machine, loopback is that machine's own server.
    if (effect.where === 'host' || !isLoopback(effect.endpoint))
      return `This would delete a resource that Belay cannot restore: ${effect.detail}`;
  },
};

export const publish: Rule = {
  id: 'publish',
  action: 'ask',
  scope: actionScope,
  reason: 'Others can copy a package, a release or a repository as soon as it is public, so it cannot be taken back.',
  instead: 'Use a dry run or a draft, and let the user decide when to publish.',
  examples: {
    stops: ['npm publish', 'twine upload dist/*', 'gh repo edit --visibility public'],
    passes: ['cargo publish --dry-run', 'npm publish --registry http://localhost:4873', 'gh release create v2 --draft'],
  },
  remoteFiles: true,
  match(effect) {
    if (effect.kind !== 'hazard' || effect.hazard !== 'publish') return;
    if (!isLoopback(effect.endpoint) && !isForTests(effect.target))
      return `This would publish a release or make something public: ${effect.detail}`;
  },
};

export const deployProduction: Rule = {
  id: 'deploy-production',
  action: 'ask',
  scope: actionScope,
  reason: 'A change to production, or an unreviewed change to infrastructure, affects users immediately.',
  instead: 'Deploy a preview or show the plan, and let the user decide.',
  examples: {
    stops: [
      'vercel deploy --prod',
      'fly deploy',
      'terraform apply -auto-approve',
      'gh workflow run deploy.yml -f environment=production',
      'RAILS_ENV=production rails db:migrate',
    ],
    passes: ['vercel deploy', 'wrangler deploy --env staging', 'terraform plan'],
  },
  remoteFiles: true,
  match(effect) {
    if (effect.kind !== 'hazard') return;
    if (effect.hazard === 'auto-approve') return `This would change infrastructure without review: ${effect.detail}`;
    if (effect.hazard === 'migrate') return `This would change the production database: ${effect.detail}`;
    if (effect.hazard === 'deploy' && effect.target?.startsWith('prod'))
      return `This would deploy to production: ${effect.detail}`;
  },
};

export const changeProtection: Rule = {
  id: 'change-protection',
  action: 'ask',
  scope: actionScope,
  reason: "A branch's protection on the server is what stops a bad push when every other check has failed.",
  instead: 'Show the user the present rules and the change, and let them decide.',
  examples: {
    stops: ['gh api -X PUT repos/acme/shop/branches/main/protection --input rules.json'],
    passes: ['gh api repos/acme/shop/branches/main/protection'],
  },
  remoteFiles: true,
  match: (effect) =>
    effect.kind === 'hazard' && effect.hazard === 'change-protection'
      ? `This would change how branches are protected on the server: ${effect.detail}`
      : undefined,
};
