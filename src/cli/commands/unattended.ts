import { Argument, type Command, Option } from 'commander';
import { isUnattendedByVariable, setUnattended, UNATTENDED } from '../../core/state/unattended.ts';
import { SESSION_ID } from '../../hosts/claude-code/frames.ts';
import { placeHere } from '../here.ts';
import { dim, print } from '../output/print.ts';

function switchUnattended(state: 'on' | 'off', { session }: { session?: string }): void {
  if (!session)
    throw new Error(
      `No session is known here. Type /belay:unattended in Claude Code, or start the agent with ${UNATTENDED}=1.`,
    );
  const place = placeHere();
  setUnattended(place, session, state === 'on');
  if (state === 'on') {
    print("This session is unattended. Each of Belay's questions becomes a denial that gives the agent the safer way.");
    print(dim("Claude Code's own permission prompts still come. To be asked again: /belay:unattended off"));
  } else if (isUnattendedByVariable(place)) print(`This session stays unattended, because ${UNATTENDED} is set.`);
  else print('Belay asks again in this session, except in dontAsk mode.');
}

export function unattended(program: Command): void {
  program
    .command('unattended')
    .description("Turn one session's questions into denials, so that the agent carries on")
    .addArgument(new Argument('[state]').choices(['on', 'off']).default('on'))
    .addOption(new Option('--session <id>', 'the session').env(SESSION_ID))
    .action(switchUnattended);
}
