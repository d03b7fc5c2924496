import type { Invocation } from '../../program.ts';
import { commandWords, flagDeletion, isOtherVerb, isService } from './deletion.ts';
import { isDryRun, subcommandFinder } from './table.ts';

const otherRotation = subcommandFinder({
  aws: `iam update-access-key --status=Inactive, rds modify-db-* --rotate-master-user-password,
    rds modify-db-* --master-user-password, redshift modify-cluster --master-user-password`,
  az: '* server update --admin-password, * flexible-server update --admin-password',
  gcloud: 'sql users set-password, iam service-accounts keys disable, secrets versions disable',
  doctl: 'databases user reset',
  npm: 'token revoke',
  'vault bao': 'write */rotate-ro*, write * */rotate-ro*',
  'new-azstorageaccountkey new-azcosmosdbaccountkey new-azrediscachekey': '*',
});
const ROTATES = /\b(?:rotate|regenerate|renew|roll|reset|revoke|invalidate)\b/;
const CREDENTIAL = /\b(?:keys?|secrets?|passwords?|credentials?|tokens?|authorizations)\b/;
/** These keep the old credential valid, or concern only this machine's login. */
const KEEPS_CREDENTIAL =
  /^(?:(?:vault|bao) (?:token|lease) renew|aws kms|az keyvault key|\S+ auth)\b|\b(?:get|list|describe|show|cancel)\b/;

function namedRotation(call: Invocation): string | undefined {
  let command = call.program;
  for (const word of commandWords(call)) {
    if (isOtherVerb(word, call)) return undefined;
    command += ` ${word}`;
    if (ROTATES.test(command) && CREDENTIAL.test(command)) return KEEPS_CREDENTIAL.test(command) ? undefined : command;
  }
  return undefined;
}

/** Notes a command that replaces or revokes a credential that is in use. */
export function noteRotation(call: Invocation): void {
  const command = otherRotation(call) ?? (isService(call) ? namedRotation(call) : undefined);
  if (command && !isDryRun(call) && !call.args.some(({ text }) => text === '--append'))
    flagDeletion(call, `${command}, after which the old credential stops working`);
}
