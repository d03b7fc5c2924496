import { commitMessage } from '../../git/commit-message.ts';
import { readFile, sendContent } from '../../operands.ts';
import { parseOptions } from '../../options.ts';
import { isOn, pathOperands } from './arguments.ts';
import type { Command } from './git-call.ts';
import { runHooks } from './run-hooks.ts';

const SYNTAX = {
  values: `-m --message -F --file -c --reedit-message -C --reuse-message -t --template --author --date --fixup --squash
    --trailer --cleanup --pathspec-from-file`,
  attached: '-S --gpg-sign -u --untracked-files',
  flags:
    '--all --allow-empty --amend --include --interactive --only --no-verify --verify --verbose --dry-run --no-edit',
};

export const commit: Command = (git) => {
  const parsed = parseOptions(git.args, SYNTAX);
  if (parsed.has('--dry-run --short --porcelain --long')) return;
  const files = parsed.values('-F --file').map((file) => readFile(git.call, git.file(file)));
  for (const message of [...files, ...parsed.values('-m --message')]) sendContent(git.call, message, true);
  const named = pathOperands(parsed);
  const paths = named.length > 0 ? git.paths(named) : undefined;
  if (paths || parsed.has('-a --all -p --patch')) git.stage(named, { takes: 'tracked' });
  runHooks(git, parsed, 'pre-commit commit-msg', '-n --no-verify');
  git.emit({
    kind: 'commit',
    only: parsed.has('-i --include') ? undefined : paths,
    amend: isOn(parsed, '--amend'),
    message: () => commitMessage(parsed, files.at(-1)),
  });
};
