import { type Command, Option } from 'commander';
import { type Approval, approvalsIn, findStop, grant, revoke, STOP_ID } from '../../core/state/approvals.ts';
import type { Place } from '../../lib/paths/place.ts';
import { firstFew, localDay, printable } from '../../lib/text.ts';
import { unique } from '../../lib/values.ts';
import {
  allowedFindings,
  allowFindings,
  allowPaths,
  FINGERPRINT,
  revokeFindings,
  type SettingsScope,
} from '../allow-lists.ts';
import { placeHere } from '../here.ts';
import { dim, print } from '../output/print.ts';
import { printTable } from '../output/table.ts';

interface Options extends SettingsScope {
  once?: true;
  session?: true;
  always?: true;
  revoke?: true;
  path?: true;
}

const SPANS = { once: 'once', session: 'for the session', always: 'always' };
const SCOPES_SHOWN = 20;

const describe = ({ rule, scopes }: Approval): string => printable(`${rule} for ${firstFew(scopes, SCOPES_SHOWN)}`);

function list(place: Place): void {
  const rows = [
    ...approvalsIn(place).map((it) => [it.id, it.lasts, dim(localDay(new Date(it.time))), describe(it)]),
    ...allowedFindings().map(({ fingerprint, text }) => [fingerprint, 'always', '', text]),
  ];
  if (rows.length === 0) print('Nothing is allowed in this project beyond its settings.');
  printTable(rows);
  if (rows.length > 0) print(dim('To revoke one, give its id and --revoke.'));
}

function allowStops(ids: string[], { session, always }: Options): void {
  const place = placeHere();
  const stops = ids.map((id) => {
    const stop = findStop(place, id) ?? approvalsIn(place).find((approval) => approval.id === id);
    if (!stop) throw new Error(`No call stopped in the last 30 days has the id ${id}. Copy it from Belay's notice.`);
    return stop;
  });
  for (const stop of stops) {
    const approval = grant(place, stop, always ? 'always' : session ? 'session' : 'once');
    print(`Allowed ${SPANS[approval.lasts]}: ${describe(approval)}.`);
  }
  print(dim('The agent can now try the call again.'));
}

function revokeStops(ids: string[]): void {
  const place = placeHere();
  const approvals = approvalsIn(place).filter(({ id }) => ids.includes(id));
  const unknown = ids.find((id) => !approvals.some((approval) => approval.id === id));
  if (unknown) throw new Error(`No approval in this project has the id ${unknown}. To list them, give no arguments.`);
  for (const approval of approvals) {
    revoke(place, approval.id);
    print(`Revoked: ${describe(approval)}.`);
  }
}

function allowWords(words: string[], options: Options): void {
  const ids = words.filter((word) => STOP_ID.test(word));
  const fingerprints = words.filter((word) => FINGERPRINT.test(word));
  // What was typed is not repeated: it may be the secret itself.
  if (ids.length + fingerprints.length < words.length)
    throw new Error("Give the id or the 16-digit fingerprint from Belay's notice. To allow a folder, add --path.");
  if (ids.length > 0 && (options.shared || options.global))
    throw new Error(
      '--shared and --global are for fingerprints and paths. An approval for a stopped call applies only to you, in this project.',
    );
  if (fingerprints.length > 0 && (options.once || options.session))
    throw new Error('Allowing a fingerprint marks the value as not secret, so it lasts until you revoke it.');
  if (ids.length > 0) (options.revoke ? revokeStops : allowStops)(ids, options);
  if (fingerprints.length > 0) (options.revoke ? revokeFindings : allowFindings)(fingerprints, options);
}

function run(typed: string[], options: Options): void {
  if (typed.length === 0 && Object.keys(options).length > 0)
    throw new Error('Say what to allow or revoke. To list what is allowed, give no options.');
  if (typed.length === 0) list(placeHere());
  else if (options.path) allowPaths(typed, options);
  else allowWords(unique(typed.map((text) => text.toLowerCase())), options);
}

export function allow(program: Command): void {
  program
    .command('allow')
    .description('Allow what was stopped, list what is allowed, or revoke it')
    .argument('[ids...]', "ids or fingerprints from Belay's notices; with --path, folders, files or globs")
    .addOption(new Option('--once', 'for one call (the default)').conflicts(['session', 'always', 'revoke']))
    .addOption(new Option('--session', 'for the session that was stopped').conflicts(['always', 'revoke']))
    .addOption(new Option('--always', 'until you revoke it').conflicts('revoke'))
    .option('--revoke', 'remove the approval')
    .addOption(
      new Option('--path', 'allow paths, in env-guard, secrets-scan and redact').conflicts([
        'once',
        'session',
        'revoke',
      ]),
    )
    .option('--shared', 'allow a fingerprint or path for the whole team, in .claude/belay.json')
    .addOption(new Option('-g, --global', 'allow a fingerprint or path in every project').conflicts('shared'))
    .action(run);
}
