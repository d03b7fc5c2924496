import { basename } from 'node:path';
import { UNTESTED } from '../../hooks/summary/summary-line.ts';
import { plural } from '../../lib/text.ts';
import { unique } from '../../lib/values.ts';
import { ownCommand } from '../own-command.ts';
import type { FileDiff } from './diffs.ts';
import { Html, html } from './html.ts';
import type { Attention, Report, ReportedSession, ReportedTurn } from './model.ts';
import { STYLE } from './page-style.ts';
import {
  clockOf,
  commitNote,
  dayOf,
  detailsOf,
  dollars,
  momentOf,
  OUTCOMES,
  promptOf,
  SESSION_STATES,
  shortId,
  statusOf,
  stopText,
  totalsOf,
} from './wording.ts';

type Diffs = (turn: string) => (name: string) => FileDiff;

/** Tells an earlier report, which may be replaced, from any other file. */
export const PAGE_START = '<!doctype html>\n<!-- Belay report -->\n';

const LABELS: Record<Attention['kind'], [label: string, tone: 'bad' | 'warn' | 'plain']> = {
  waiting: ['Waiting', 'warn'],
  'cut-short': ['Cut short', 'warn'],
  lost: ['Lost files', 'bad'],
  tests: ['Tests', 'bad'],
  failed: ['Failed', 'bad'],
  unfinished: ['Unfinished', 'bad'],
  config: ['Config', 'warn'],
  foreign: ['New files', 'warn'],
  suppressions: ['Suppressed', 'warn'],
  dropped: ['Dropped', 'plain'],
  stopped: ['Stopped', 'plain'],
};
const TONES = {
  passed: 'good',
  failed: 'bad',
  unknown: 'plain',
  working: 'good',
  waiting: 'warn',
  idle: 'plain',
  ended: 'plain',
};
const LINE_KINDS: Record<string, string> = { '+': 'add', '-': 'del', '@': 'hunk' };

const badge = (label: string, tone: string): Html => html`<span class="badge ${tone}">${label}</span>`;
const row = (label: Html, content: Html): Html => html`<li>${label}<span>${content}</span></li>`;

/** Belay's sentences put commands between backticks. */
const withCode = (text: string): Html =>
  html`${text.split(/`([^`]*)`/).map((piece, at) => (at % 2 === 1 ? html`<code>${piece}</code>` : piece))}`;

function fileOf({ name, change }: ReportedTurn['files'][number], { lines, added, removed, note }: FileDiff): Html {
  const counts = html`${added > 0 && html`<ins>+${added}</ins>`} ${removed > 0 && html`<del>−${removed}</del>`}`;
  const body = lines.map((line) => html`<span class="${LINE_KINDS[line.charAt(0)] ?? ''}">${line}</span>`);
  return html`<details><summary><code>${name}</code> <span class="muted">${change}</span><span class="counts">${counts}</span></summary>
${lines.length > 0 && html`<pre>${body}</pre>`}${note && html`<p class="muted">${note}</p>`}</details>`;
}

function factsOf(turn: ReportedTurn): Html[] {
  const { findings, commits, stashes, checks, stops, isUntested, fileCount } = turn;
  return [
    ...findings
      .filter(({ kind }) => kind !== 'failed')
      .map(({ kind, text }) => row(badge(...LABELS[kind]), withCode(text))),
    ...checks.map(({ name, outcome = 'unknown', runs }) => {
      const note = outcome === 'unknown' ? OUTCOMES.unknown : runs > 1 && `the last of ${runs} runs`;
      const label = { passed: 'Passed', failed: 'Failed', unknown: 'Ran' }[outcome];
      return row(badge(label, TONES[outcome]), html`<code>${name}</code> <span class="muted">${note}</span>`);
    }),
    ...(isUntested && fileCount + commits.length > 0 ? [row(badge('Untested', 'warn'), html`${UNTESTED}`)] : []),
    ...commits.map((commit) =>
      row(
        badge('Commit', 'plain'),
        html`<code>${commit.id.slice(0, 7)}</code> ${commit.subject} <span class="muted">${commitNote(commit)}</span>`,
      ),
    ),
    ...stashes.map((subject) => row(badge('Stash', 'plain'), html`${subject}`)),
    ...unique(stops.map(stopText)).map((text) => row(badge(...LABELS.stopped), withCode(text))),
  ];
}

function turnOf(turn: ReportedTurn, isFlagged: boolean, diffs: Diffs): Html {
  const { id, time, files, fileCount, undo } = turn;
  const [facts, status, diffOf] = [factsOf(turn), statusOf(turn), diffs(id)];
  const more =
    fileCount > files.length && html`<p class="muted">${plural(fileCount - files.length, 'more file')} changed.</p>`;
  return html`<article id="turn-${id}" class="${isFlagged ? 'flagged' : ''}"><time datetime="${time}">${clockOf(time)}</time>
<div class="card"><h4>${promptOf(turn)} ${status && badge(status, turn.state === 'running' ? 'good' : 'plain')}</h4>
<p class="details muted"><span>${detailsOf(turn).join(' · ')}</span>${undo === 'possible' && html`<code class="undo">${ownCommand(`undo ${id}`)}</code>`}</p>
${facts.length > 0 && html`<ul class="rows">${facts}</ul>`}
${fileCount > 0 && html`<div class="files">${files.map((file) => fileOf(file, diffOf(file.name)))}${more}</div>`}</div></article>
`;
}

function timeline({ turns, attention }: Report, diffs: Diffs): Html[] {
  const flagged = new Set(attention.map(({ turn }) => turn));
  return turns.map((turn, at) => {
    const isNewDay = at === 0 || dayOf(turns[at - 1]?.time ?? '') !== dayOf(turn.time);
    const day = new Date(turn.time).toLocaleDateString('en-GB', { dateStyle: 'full' });
    return html`${isNewDay && html`<h3>${day}</h3>`}${turnOf(turn, flagged.has(turn.id), diffs)}`;
  });
}

function attentionList({ attention, turns }: Report): Html {
  const byId = new Map(turns.map((turn) => [turn.id, turn]));
  const rows = attention.map(({ kind, text, turn: id }) => {
    const turn = byId.get(id);
    return row(
      badge(...LABELS[kind]),
      html`${withCode(text)}<a href="#turn-${id}">${turn && `${momentOf(turn.time)} · ${promptOf(turn)}`}</a>`,
    );
  });
  return rows.length > 0
    ? html`<ul class="rows card attention">${rows}</ul>`
    : html`<p class="card">Nothing needs attention.</p>`;
}

const sessionRow = ({ id, agent, state, turns, cost, activeAt }: ReportedSession): Html =>
  html`<tr><td><code>${shortId(id)}</code></td><td>${agent}</td><td>${badge(SESSION_STATES[state], TONES[state])}</td><td>${turns}</td><td>${dollars(cost)}</td><td>${momentOf(activeAt)}</td></tr>`;

/** One page that runs no script and loads nothing. */
export function pageOf(report: Report, diffs: Diffs): string {
  const name = basename(report.project);
  const start = Date.parse(report.since) > 0 ? [`Since ${momentOf(report.since)}`] : [];
  const page = html`<html lang="en"><head><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${name}: Belay report</title><style>${new Html(STYLE)}</style></head>
<body><header><p class="muted">Belay report</p><h1>${name}</h1><p class="muted">${[...start, ...totalsOf(report)].join(' · ')}</p></header>
<main><h2>Needs attention</h2>${attentionList(report)}
<h2>Sessions</h2><div class="card scrolls"><table><thead><tr><th>Session</th><th>Agent</th><th>State</th><th>Turns</th><th>Cost</th><th>Last active</th></tr></thead>
<tbody>${report.sessions.map(sessionRow)}</tbody></table></div>
<h2>Timeline, newest first</h2>
${timeline(report, diffs)}</main>
<footer class="muted">Made on ${momentOf(new Date().toISOString())}. Secrets are masked, and the content of secret files is left out.</footer></body></html>
`;
  return PAGE_START + page.source;
}
