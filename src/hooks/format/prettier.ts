import { realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Command } from '../../lib/process/invocation.ts';
import { mentions } from './configs.ts';
import type { LibraryCall } from './formatter.ts';

/**
 * What `prettier --stdin-filepath` does, in Prettier 2 and 3, with the result in a file. A template gets only a parser
 * that knows templates: the built-in ones among them only where the config asks for them by name.
 */
const SCRIPT = `
const fs = require('node:fs');
const { folder, file, ignorePaths, isTemplate, result } = JSON.parse(process.argv.pop());
process.execArgv = [];
async function format(text) {
  const prettier = require(folder);
  for (const ignorePath of ignorePaths)
    if ((await prettier.getFileInfo(file, { ignorePath, resolveConfig: false })).ignored) return text;
  const options = (await prettier.resolveConfig(file, { editorconfig: true })) ?? {};
  const parser = options.parser ?? (await prettier.getFileInfo(file, { plugins: options.plugins })).inferredParser;
  const knowsTemplates =
    /template|jinja|django|nunjucks|liquid|twig|melody|blade|erb|ejs|smarty|helm/.test(parser) ||
    /^(glimmer|angular|vue|lwc)$/.test(options.parser);
  if (!parser || (isTemplate && !knowsTemplates)) return text;
  return prettier.format(text, { ...options, parser, filepath: file });
}
format(fs.readFileSync(0, 'utf8')).then(
  (text) => { fs.writeFileSync(result, text); process.exit(0); },
  (error) => { console.error(String(error)); process.exit(2); },
);`;

const IGNORE_OPTION = '--ignore-path=';

/** The program is a launcher beside the package, or a link into it. A version manager's launcher is neither. */
export function prettierPackageOf(program: string): string | undefined {
  const [beside, inside] = [dirname(program), dirname(realpathSync(program))];
  const folders = [dirname(inside), inside, join(beside, '../prettier'), join(beside, 'node_modules/prettier')];
  const found = folders.find((folder) => mentions(/^\s*"name": *"prettier"/m)(join(folder, 'package.json')));
  return found && realpathSync(found);
}

/** Prettier's command prints its result to the stream that its config and plugins print to, so its library is used. */
export function prettierLibrary(call: LibraryCall): ((result: string) => Command) | undefined {
  const { program, args, file, isTemplate } = call;
  const folder = prettierPackageOf(program);
  if (!folder) return undefined;
  const given = args.filter((arg) => arg.startsWith(IGNORE_OPTION)).map((arg) => arg.slice(IGNORE_OPTION.length));
  const ignorePaths = given.length > 0 ? given : ['.gitignore'];
  return (result) => ({
    program: process.execPath,
    args: ['-e', SCRIPT, JSON.stringify({ folder, file, ignorePaths, isTemplate, result })],
  });
}
