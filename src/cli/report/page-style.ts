export const STYLE = `
:root {
  color-scheme: light dark;
  --page: #f6f7f9; --card: #fff; --text: #1b2028; --muted: #5b6573; --line: #dde1e7; --link: #1a5fc4;
  --good: #146c35; --good-back: #e2f6e8; --bad: #b3202b; --bad-back: #fde9ea;
  --warn: #825500; --warn-back: #fdf1d2; --plain-back: #edf0f3;
}
@media (prefers-color-scheme: dark) {
  :root {
    --page: #12151a; --card: #1b1f26; --text: #e4e8ee; --muted: #9aa4b2; --line: #313844; --link: #7fb2ff;
    --good: #74d694; --good-back: #173122; --bad: #ff9aa0; --bad-back: #3d1e22;
    --warn: #f0c565; --warn-back: #382d12; --plain-back: #282e38;
  }
}
* { box-sizing: border-box; }
body {
  max-width: 60rem; margin: 0 auto; padding: 2.5rem 1.25rem; overflow-wrap: anywhere;
  font: 15px/1.5 system-ui, sans-serif; color: var(--text); background: var(--page);
}
h1, h4, p, ul, pre { margin: 0; }
h1 { font-size: 2rem; line-height: 1.25; }
h2 { margin: 2.25rem 0 .75rem; font-size: 1.15rem; }
h3 { margin: 1.25rem 0 .75rem; font-size: .9rem; color: var(--muted); }
h4 { font-size: 1rem; }
footer { margin-top: 2rem; }
a { color: var(--link); text-decoration: none; }
a:hover { text-decoration: underline; }
code, pre, .counts { font: .85rem/1.55 ui-monospace, SFMono-Regular, Menlo, Consolas, monospace; }
.muted { color: var(--muted); font-size: .875rem; }
.card { min-width: 0; padding: .9rem 1.1rem; border: 1px solid var(--line); border-radius: 10px; background: var(--card); }
.badge {
  display: inline-block; padding: .05rem .55rem; border-radius: 6px; white-space: nowrap; text-align: center;
  font-size: .78rem; font-weight: 600; color: var(--muted); background: var(--plain-back);
}
.good { color: var(--good); background: var(--good-back); }
.bad { color: var(--bad); background: var(--bad-back); }
.warn { color: var(--warn); background: var(--warn-back); }
.rows { list-style: none; }
.rows li { display: grid; grid-template-columns: 6.5rem minmax(0, 1fr); gap: .75rem; align-items: baseline; padding: .2rem 0; }
article .rows { margin-top: .6rem; padding: 0; }
.attention { padding-block: .2rem; }
.attention li { padding: .6rem 0; }
.attention li + li, tbody tr { border-top: 1px solid var(--line); }
.attention a { display: block; overflow: hidden; font-size: .82rem; white-space: nowrap; text-overflow: ellipsis; }
.scrolls { overflow-x: auto; padding-block: .3rem; }
table { width: 100%; border-collapse: collapse; white-space: nowrap; }
th, td { padding: .45rem 1rem .45rem 0; text-align: left; }
th { font-size: .8rem; color: var(--muted); }
article { position: relative; display: grid; grid-template-columns: 4.9rem minmax(0, 1fr); padding-bottom: .9rem; }
article time { padding-top: 1rem; font-size: .875rem; color: var(--muted); font-variant-numeric: tabular-nums; }
article::before, article::after { content: ""; position: absolute; background: var(--line); }
article::before { left: 3.7rem; top: 0; bottom: 0; width: 2px; }
article::after { left: calc(3.7rem - 5px); top: 1.3rem; width: 12px; height: 12px; border-radius: 50%; }
article.flagged::after { background: var(--bad); }
article:target .card { outline: 2px solid var(--link); }
.details { display: flex; flex-wrap: wrap; justify-content: space-between; gap: 0 1rem; }
.undo { user-select: all; }
.files { margin-top: .7rem; overflow: hidden; border: 1px solid var(--line); border-radius: 8px; }
.files > * + * { border-top: 1px solid var(--line); }
.files p, summary { padding: .35rem .75rem; }
summary { cursor: pointer; }
summary:hover, details[open] summary { background: var(--plain-back); }
.counts { float: right; }
ins, del { text-decoration: none; }
ins { color: var(--good); }
del { color: var(--bad); }
pre span { display: block; padding: 0 .75rem 0 1.75rem; text-indent: -1rem; white-space: pre-wrap; tab-size: 4; }
.add { background: var(--good-back); }
.del { background: var(--bad-back); }
.hunk { color: var(--link); }
@media (max-width: 36rem) {
  article, .rows li { grid-template-columns: minmax(0, 1fr); gap: .2rem; }
  article::before, article::after { content: none; }
  article time { padding: 0; }
  .rows .badge { justify-self: start; }
}
`;
