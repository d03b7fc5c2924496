import { realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { mentions } from '../configs.ts';
import type { Library } from '../formatter.ts';
import { formatWithPool } from './pool.ts';

const IGNORE_OPTION = '--ignore-path=';
/** What Prettier and its common plugins read besides the config. */
const OTHER_INPUTS = ['.editorconfig', '.prettierignore', '.gitignore', 'tsconfig.json'];

/** Prettier's command starts slowly, and prints its result to the stream that its config and plugins print to. */
export const prettierLibrary: Library = {
  /** The program is a launcher beside the package, or a link into it. A version manager's launcher is neither. */
  folderOf(program) {
    const [beside, inside] = [dirname(program), dirname(realpathSync(program))];
    const folders = [dirname(inside), inside, join(beside, '../prettier'), join(beside, 'node_modules/prettier')];
    const found = folders.find((folder) => mentions(/^\s*"name": *"prettier"/m)(join(folder, 'package.json')));
    return found && realpathSync(found);
  },

  format(text, { folder, args, target, inputs, isTemplate }, options) {
    const given = args.filter((arg) => arg.startsWith(IGNORE_OPTION)).map((arg) => arg.slice(IGNORE_OPTION.length));
    const ignorePaths = given.length > 0 ? given : ['.gitignore'];
    const others = target.folders.flatMap((parent) => OTHER_INPUTS.map((name) => join(parent, name)));
    const request = { file: target.file, text: text.toString(), ignorePaths, isTemplate };
    return formatWithPool(folder, request, [...inputs, ...others], options);
  },
};
