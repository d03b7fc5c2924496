import { parseOptions } from '../../options.ts';
import type { Invocation } from '../../program.ts';
import { textsOf } from '../../values.ts';
import { commandWords, isService, mayBeClient } from './deletion.ts';
import { stageIn, stageOptions } from './stages.ts';
import { endpointOf, isDryRun, optionValue, subcommandFinder, variableValue } from './table.ts';
import { deployByWorkflow } from './workflows.ts';

const publishing = subcommandFinder({
  npm: 'publish, access set status=public, access public',
  'pnpm bun poetry uv hatch pdm rye deno sbt amplify': 'publish',
  cargo: 'publish, release --execute, release -x, workspaces publish',
  'release-it np gh-pages': '*',
  'hf huggingface-cli': 'upload, upload-large-folder',
  mkdocs: 'gh-deploy',
  fastlane: 'deliver, supply',
  yarn: 'publish, npm publish',
  'twine anaconda cabal stack luarocks conan': 'upload',
  'gem nuget choco helm': 'push',
  dotnet: 'nuget push',
  'mvn mvnw': 'deploy, * deploy, release:perform',
  'gradle gradlew': 'publish, * publish, *:publish, publishPlugins, publish*Central*, publishToSonatype',
  'dart flutter': 'pub publish',
  mix: 'hex.publish',
  pod: 'trunk push',
  rake: 'release',
  eas: 'submit',
  nx: 'release publish',
  'semantic-release': '--no-ci',
  goreleaser: 'release',
  'publish-module publish-script publish-psresource': '*',
  'gh glab': `repo create --public, repo edit --visibility=public, gist create --public, gist create -p, release create,
    release edit --draft=false, api -f=private=false, api -F=private=false, api -f=visibility=public`,
  aws: '--acl=public-read, --acl=public-read-write',
  gsutil: 'iam ch allUsers:*',
  gcloud: 'storage --member=allUsers',
  'mc mcli': 'anonymous set public, anonymous set download',
});

/** These change infrastructure without showing the plan to anybody. */
const unreviewed = subcommandFinder({
  'terraform tofu terragrunt': 'apply -auto-approve, apply --auto-approve, run-all apply',
  pulumi: 'up --yes, up -y, up --skip-preview',
  cdk: 'deploy --require-approval=never',
  cdktf: 'deploy --auto-approve',
});

const asksFirst = subcommandFinder({ 'terraform tofu terragrunt': 'apply' });

const APPLY_OPTIONS = '-var -var-file -target -exclude -replace -state -state-out -backup -parallelism -lock-timeout';

/** Terraform applies a saved plan with no question. */
const hasSavedPlan = ({ args }: Invocation): boolean =>
  parseOptions(args, { singleDash: true, values: APPLY_OPTIONS }).operands.length > 1;

/** The answer may also be piped in, or the option set in the environment. */
function approvedOtherwise(call: Invocation): string | undefined {
  const command = asksFirst(call);
  if (!command) return undefined;
  if (call.program !== 'terragrunt' && hasSavedPlan(call)) return `${command} of a saved plan`;
  const isPiped =
    call.stdin.text?.trim() === 'yes' ||
    call.earlier.some((effect) => effect.kind === 'run' && effect.program === 'yes');
  return isPiped || variableValue(call, /^TF_CLI_ARGS/)?.includes('-auto-approve') ? command : undefined;
}

/** These go to production unless another stage is named. */
const liveByDefault = subcommandFinder({
  'fly flyctl firebase kamal convex eb': 'deploy',
  wrangler: 'deploy, publish, pages deploy, versions deploy',
  gcloud: 'app deploy, run deploy, functions deploy',
  railway: 'up',
  'netlify ntl': 'deploy -p',
  supabase: 'db push, functions deploy',
  shopify: 'theme publish, theme push --live',
  'vercel vc': 'promote, rollback, --prod, --target=production',
  heroku: 'container:release, pipelines:promote',
});

/** These go to the stage that is named, as any tool's `deploy` does. */
const staged = subcommandFinder({
  'kubectl oc': 'apply, replace, set image',
  helm: 'install, upgrade',
  'helmfile terraform tofu': 'apply, sync',
  'pulumi azd': 'up',
  eas: 'update',
  'ansible-playbook': '*',
});

function stageOf(call: Invocation): string | undefined {
  if (call.args.some(({ text }) => /^--prod(?:uction)?$/.test(text))) return 'production';
  // Cloudflare Pages makes a preview of any branch but the main one.
  const branch = call.program === 'wrangler' && optionValue(call.args, /^branch$/);
  if (branch && !/^(?:main|master|prod.*)$/.test(branch)) return 'preview';
  if (call.args.some(({ text }) => text === '--local')) return 'dev';
  const inputs = textsOf(call.args).map((text) => /^(?:env|environment|stage)=(.*)/.exec(text)?.[1]);
  return stageIn([...stageOptions(call), ...inputs, ...commandWords(call)]);
}

function notePublishing(call: Invocation, isUnknown: boolean): void {
  // To a service, `publish` means to send a message.
  const isOtherManager = isUnknown && mayBeClient(call) && !isService(call) && call.args[0]?.text === 'publish';
  const detail = publishing(call) ?? (isOtherManager && !isDryRun(call) ? `${call.program} publish` : undefined);
  const isHeldBack = /^(?:--draft|--snapshot|--no-publish|--no-push|--version|--release-version|--changelog)$/;
  const texts = textsOf(call.args);
  if (!detail || texts.some((text) => isHeldBack.test(text) || (text === '-d' && /release/.test(detail)))) return;
  const target = optionValue(call.args, /^(?:r|repo|repository|index|(?:repository|publish)-url)$/);
  call.emit({ kind: 'hazard', hazard: 'publish', detail, endpoint: endpointOf(call), target });
}

function deployingCommand(call: Invocation, isUnknown: boolean): string | undefined {
  const words = isUnknown || isService(call) ? commandWords(call).slice(0, 2) : [];
  return words.includes('deploy') && !isDryRun(call) ? `${call.program} deploy` : staged(call);
}

const startsWorkflow = subcommandFinder({
  gh: 'workflow run',
  glab: 'ci run, pipeline run, ci trigger',
  az: 'pipelines run',
});

function noteWorkflow(call: Invocation): void {
  if (!startsWorkflow(call)) return;
  const inputs = '-f -F --field --raw-field --variables --variables-env --parameters';
  const { operands, value, values } = parseOptions(call.args, {
    values: `${inputs} -R -r -b --repo --ref --branch --name`,
  });
  const workflow = (value('--name') ?? operands[2])?.text ?? 'pipeline';
  const given = [...textsOf(values(inputs)), call.stdin.text ?? ''].flatMap((text) => text.split(/[{,]\s*"?/));
  for (const deploy of deployByWorkflow(workflow, given, call.cwd ?? call.place.cwd)) call.emit(deploy);
}

/** Notes what publishes or deploys. */
export function noteRelease(call: Invocation, isUnknown: boolean): void {
  notePublishing(call, isUnknown);
  noteWorkflow(call);
  const applies = unreviewed(call) ?? approvedOtherwise(call);
  if (applies) call.emit({ kind: 'hazard', hazard: 'auto-approve', detail: applies });
  const live = liveByDefault(call);
  const detail = live ?? deployingCommand(call, isUnknown);
  // Vercel's `build` and `pull` take `--prod` too, and these options only check.
  if (
    !detail ||
    call.args.some(({ text }) => /^(?:build|pull|ls|list|logs|inspect|--(?:syntax-)?check|--build-only)$/.test(text))
  )
    return;
  call.emit({ kind: 'hazard', hazard: 'deploy', detail, target: stageOf(call) ?? (live && 'production') });
}
