import { type Command, Option } from 'commander';
import {
  type Approval,
  approvalsIn,
  findStop,
  grant,
  needsRenewal,
  recentStops,
  revoke,
  STOP_ID,
  type Stop,
  scopeText,
} from '../../core/state/approvals.ts';
import type { Place } from '../../lib/paths/place.ts';
import { localDay, printable } from '../../lib/text.ts';
import { unique } from '../../lib/values.ts';
import {
  allowedFindings,
  allowFindings,
  allowPaths,
  FINGERPRINT,
  listHidden,
  revokeFindings,
  type SettingsScope,
} from '../allow-lists.ts';
import { placeHere } from '../here.ts';
import { dim, print, type Span } from '../output/print.ts';
import { printTable } from '../output/table.ts';

interface Options extends SettingsScope {
  once?: true;
  session?: true;
  always?: true;
  revoke?: true;
  path?: true;
  list?: true;
  offers?: string;
  hidden?: true;
}

const SPANS = { once: 'once', session: 'for the session', always: 'always' };
const SCOPES_SHOWN = 20;

const STOPS_SHOWN = 5;
const RENEWAL = 'An earlier version of Belay did not record its command. Allow it again when the call is next stopped.';

const describe = (stop: Stop): string => printable(`${stop.rule} for ${scopeText(stop, SCOPES_SHOWN)}`);

function rowOf(approval: Approval): Span[] {
  const { id, lasts, time } = approval;
  return [id, needsRenewal(approval) ? 'needs renewal' : lasts, dim(localDay(new Date(time))), describe(approval)];
}

function list(place: Place): void {
  const approvals = approvalsIn(place);
  const rows = [
    ...approvals.map(rowOf),
    ...allowedFindings().map(({ fingerprint, text }) => [fingerprint, 'always', '', text]),
  ];
  if (rows.length === 0) print('Nothing is allowed in this project beyond its settings.');
  printTable(rows);
  if (rows.length > 0) print(dim('To revoke one, give its id and --revoke.'));
  if (approvals.some(needsRenewal)) print(dim(`An approval that needs renewal allows nothing. ${RENEWAL}`));
  const stops = recentStops(place).slice(0, STOPS_SHOWN);
  if (stops.length === 0) return;
  print('\nStopped lately. To allow one, give its id, and --session or --always for more than one call.');
  printTable(stops.map((stop) => [stop.id, describe(stop)]));
}

/** For the dialog of `/belay:allow`. */
function printOffers(session: string): void {
  const stops = recentStops(placeHere(), session).slice(0, STOPS_SHOWN);
  print(JSON.stringify(stops.map((stop) => ({ id: stop.id, text: printable(scopeText(stop)) }))));
}

function allowStops(ids: string[], { session, always }: Options): void {
  const place = placeHere();
  const stops = ids.map((id) => {
    const stop = findStop(place, id) ?? approvalsIn(place).find((approval) => approval.id === id);
    if (!stop) throw new Error(`No call stopped in the last 30 days has the id ${id}. Copy it from Belay's notice.`);
    if (needsRenewal(stop)) throw new Error(`${id} needs renewal. ${RENEWAL}`);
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
  if (unknown) throw new Error(`No approval in this project has the id ${unknown}. To list them, use --list.`);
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

function run(typed: string[], { list: lists, offers, ...options }: Options): void {
  if (typed.length === 0 && Object.keys(options).length > 0)
    throw new Error('Say what to allow or revoke. To list what is allowed, use --list.');
  if (lists && typed.length > 0) throw new Error('--list takes no ids.');
  if (offers) printOffers(offers);
  else if (typed.length === 0) list(placeHere());
  else if (options.path) allowPaths(typed, options);
  else allowWords(unique(typed.map((text) => text.toLowerCase())), options);
}

export function allow(program: Command): void {
  program
    .command('allow')
    .description('Allow what was stopped, list what is allowed, or revoke it')
    .argument('[ids...]', "ids or fingerprints from Belay's notices; with --path, folders, files or globs")
    .addOption(
      new Option('--once', 'for one call of the session that was stopped (the default)').conflicts([
        'session',
        'always',
        'revoke',
      ]),
    )
    .addOption(new Option('--session', 'for the session that was stopped').conflicts(['always', 'revoke']))
    .addOption(new Option('--always', 'until you revoke it').conflicts('revoke'))
    .option('--list', 'list what is allowed, and the latest stops (the default)')
    .addOption(new Option('--offers <session>').hideHelp())
    .option('--hidden', 'list the values that were hidden or stopped lately, with their fingerprints')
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
    .action((typed: string[], options: Options) => (options.hidden ? listHidden() : run(typed, options)));
}
