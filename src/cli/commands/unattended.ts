import { Argument, type Command, Option } from 'commander';
import { isUnattendedByVariable, setUnattended, UNATTENDED } from '../../core/state/unattended.ts';
import { SESSION_ID } from '../../hosts/claude-code/frames.ts';
import { placeHere } from '../here.ts';
import { dim, print } from '../output/print.ts';
import { ownCommand } from '../own-command.ts';

function switchUnattended(state: 'on' | 'off', { session }: { session?: string }): void {
  if (!session)
    throw new Error(
      `No session is known here. Type /belay:unattended in Claude Code, or start the agent with ${UNATTENDED}=1.`,
    );
  const place = placeHere();
  setUnattended(place, session, state === 'on');
  if (state === 'on') {
    print(
      'This session is unattended. Belay now denies a call instead of asking you, and tells the agent what to do instead.',
    );
    print(dim(`Claude Code's own permission prompts still appear. To be asked again: ${ownCommand('unattended off')}`));
  } else if (isUnattendedByVariable(place)) print(`This session stays unattended, because ${UNATTENDED} is set.`);
  else print('Belay asks again in this session, except in dontAsk mode.');
}

export function unattended(program: Command): void {
  program
    .command('unattended')
    .description('Deny instead of asking in this session, so that the agent keeps working')
    .addArgument(new Argument('[state]').choices(['on', 'off']).default('on'))
    .addOption(new Option('--session <id>', 'the session').env(SESSION_ID))
    .action(switchUnattended);
}
