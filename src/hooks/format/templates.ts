import { basename, dirname, extname, join, relative } from 'node:path';
import { statOf } from '../../lib/files.ts';
import { filesNamed, mentions } from './configs.ts';
import type { Target } from './formatter.ts';

const anyOf = (...patterns: RegExp[]): RegExp => new RegExp(patterns.map(({ source }) => source).join('|'), 'gm');
const holds = (text: string, ...patterns: RegExp[]): boolean => patterns.some((pattern) => text.search(pattern) >= 0);

/** Tags that only a template engine reads. */
const STATEMENT = anyOf(
  // Django, Jinja, Liquid, Twig and Nunjucks; ERB, EJS and JSP; PHP.
  /\{%[-+~]?\s*[a-z#]|\{#\s.{0,500}#\}|<%[-=#_@!\s]|<\?(?:php|=)/,
  // Handlebars and Mustache; Go and Hugo.
  /\{\{~?[#/>^][ \w*>]|\{\{(?:- |[<%] ?\/?\w|!--|\/\*)/,
  /\{\{ *(?:end *-?\}\}|(?:if|range|with|define|template|block|include) +["$.(\w])/,
  // FreeMarker and Smarty.
  /<#[a-z]|\{\/(?:if|foreach|block)\}/,
);
/** With a `$` in front it is an expression of GitHub Actions. */
const VARIABLE = /(?<!\$)\{\{/;
/** In a program, braces also nest by right. A value that is filled in stands alone on its line, or is a Go field. */
const VARIABLE_IN_CODE = /^[ \t]*\{\{ [\w.]+(?: *\|[^{}\n]+)? \}\}[ \t]*$|\{\{ *\.[A-Z][\w.]* *\}\}/m;

const QUOTED = /"(?:[^"\\\n]|\\[\s\S])*"|'(?:[^'\\\n]|\\[\s\S])*'/;
const BLOCK_COMMENT = /(?<!\{\{-? ?)\/\*[\s\S]*?\*\//;
const HASH_COMMENT = /(?<!\S)#.*/;
const SLASH_TEXT = anyOf(
  QUOTED,
  BLOCK_COMMENT,
  /(?<!:)\/\/.*|`(?:[^`\\]|\\[\s\S])*`|\br#+"[\s\S]*?"#|\bR"\w*\([\s\S]*?\)\w*"/,
);
const HASH_TEXT = anyOf(/"""[\s\S]*?"""|'''[\s\S]*?'''/, /<<-?\s*['"]?(\w+)\b[\s\S]*?^\s*\1$/, QUOTED, HASH_COMMENT);
const YAML_TEXT = anyOf(
  // A block scalar, with every line that is indented as far as its first.
  /(?<!\S)[|>][-+\d]*[ \t]*(?:#.*)?\n(?:[ \t]*\n)*( +)\S.*(?:\n(?:\1.*|[ \t]*$))*/,
  /\$\{\{.*?\}\}/,
  /(?<![^\s[{,])(?:"(?:[^"\\]|\\[\s\S])*"|'(?:[^']|'')*')/,
  HASH_COMMENT,
);
const MARKDOWN_CODE = anyOf(
  /^[ \t>]*(?:[-*+] +|\d+\. +)?(`{3,}|~{3,})[\s\S]*?^[ \t>]*\1/,
  /(?<ticks>`+)[^`](?:.|\n(?!\n))*?\k<ticks>/,
  /(?<=\n\n)(?:(?: {4}|\t).*\n?)+/,
  /\$\$[\s\S]*?\$\$|\$[^\s${][^$\n]*\$/,
  // An element's property in JSX.
  /=\{\{/,
);

const dependsOn = (name: RegExp, { folders }: Target): boolean =>
  filesNamed('package.json', folders).some(mentions(name));

/** Angular and Vue write `{{ }}` too, and formatters know their syntax. */
function isHtmlTemplate(page: string, target: Target): boolean {
  const text = page.replace(/<pre\b[\s\S]*?<\/pre>/gi, '');
  if (holds(text, STATEMENT)) return true;
  if (!VARIABLE.test(text) || target.file.endsWith('.component.html')) return false;
  if (/\s(?:v-(?:if|for|model|bind|on|show)\b|\*ng[A-Z]|\[[\w.()-]+\]="|\([\w.]+\)=")/.test(text)) return false;
  return !statOf(target.file.replace(/\.html$/i, '.ts')) || !dependsOn(/"@angular\/core"/, target);
}

/** A tag in a string is ordinary YAML, as in Ansible. Not so in a Helm chart, which is filled in before it is parsed. */
function isYamlTemplate(text: string, { folders }: Target): boolean {
  const isChart = (folder: string): boolean =>
    basename(folder) === 'templates' && !!statOf(join(dirname(folder), 'Chart.yaml'));
  if (folders.some(isChart)) return true;
  return holds(text.replace(YAML_TEXT, '""'), STATEMENT, /(?:^|[-:] |[[,] )[ \t]*\{\{|\[\{\{/m);
}

/** Whether the text is filled in by a template engine before it is the language that the file's name says. */
export function isTemplate(content: string, target: Target): boolean {
  const { file, config } = target;
  // Cookiecutter and Copier name their folders with variables.
  if (/\{[{%]|\.blade\.php$/.test(relative(dirname(config), file))) return true;
  const text = content.replace(/^\ufeff|\r/g, '');
  const kind = extname(file).slice(1).toLowerCase();
  if (/^(vue|svelte|astro|php|ipynb)$/.test(kind)) return false;
  // Formatters read these as Ember's dialect.
  if (/^(hbs|handlebars)$/.test(kind)) return !dependsOn(/"ember-source"/, target);
  if (/^(html|xml)$/.test(kind)) return isHtmlTemplate(text, target);
  if (/^ya?ml$/.test(kind)) return isYamlTemplate(text, target);
  if (/^(md|mdx|markdown)$/.test(kind)) return holds(text.replace(MARKDOWN_CODE, ''), STATEMENT, VARIABLE);
  const code = text.replace(
    /^(pyi?|sh|bash|bats|toml|tf|tfvars|graphql|gql)$/.test(kind) ? HASH_TEXT : SLASH_TEXT,
    '""',
  );
  if (/^(s?css|less|json[c5]?|toml|sql|graphql|gql|liquid)$/.test(kind)) return holds(code, STATEMENT, VARIABLE);
  // Elsewhere in a line, what looks like a tag may be a regular expression or the text of an element.
  return holds(code, new RegExp(`^[ \\t]*(?:${STATEMENT.source})`, 'm'), VARIABLE_IN_CODE);
}
