import { parseOptions } from '../../options.ts';
import { nameOf } from './arguments.ts';
import type { Command } from './git-call.ts';
import { runHooks } from './run-hooks.ts';

const STRATEGY = '-s --strategy -X --strategy-option';
const MERGE_HOOKS = 'pre-merge-commit commit-msg';

export const merge: Command = (git) => {
  const parsed = parseOptions(git.args, { values: `${STRATEGY} -m --message -F --file --into-name`, attached: '-S' });
  if (parsed.has('--abort --quit')) return;
  runHooks(git, parsed, MERGE_HOOKS);
  git.emit({ kind: 'merge', revisions: parsed.operands.map(nameOf) });
};

export const cherryPick: Command = (git) => {
  const { operands } = parseOptions(git.args, { values: '--strategy -X --strategy-option -m --mainline' });
  git.emit({ kind: 'cherry-pick', revisions: operands.map(nameOf) });
};

export const pull: Command = (git) => runHooks(git, parseOptions(git.args, { values: STRATEGY }), MERGE_HOOKS);

export const am: Command = (git) =>
  runHooks(git, parseOptions(git.args), 'applypatch-msg pre-applypatch', '-n --no-verify');

export const rebase: Command = (git) => {
  const parsed = parseOptions(git.args, { values: `${STRATEGY} -x --exec --onto -C`, attached: '-S' });
  if (parsed.has('--abort --quit --continue --skip')) return;
  const [upstream, branch] = parsed.operands.map(nameOf);
  const onto = parsed.value('--onto');
  const base = onto ? nameOf(onto) : upstream;
  runHooks(git, parsed, 'pre-rebase');
  if (branch) git.emit({ kind: 'switch', to: branch });
  if (base) git.emit({ kind: 'merge', revisions: [base] });
  for (const { text } of parsed.values('-x --exec')) git.runScript(text);
};
