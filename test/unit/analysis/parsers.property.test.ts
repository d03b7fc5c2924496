import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LimitError } from '../../../src/lib/limits.ts';
import { placeOf } from '../../../src/lib/paths/place.ts';
import { effectsOfTool } from '../../support/events.ts';
import { propertyRuns } from '../../support/property.ts';
import { sandbox } from '../../support/sandbox.ts';

const box = sandbox();
const place = placeOf(box.project, box.env);

const MARKS = [...'()[]{}\'"`,.;:=+*/\\|&<>#$@%!?-', '\n', '\n  ', ' ', ' ', 'a', 'dist', '0', 'constructor'];
const LANGUAGES = {
  python: {
    run: (code) => effectsOfTool('Bash', { command: `python3 <<'END'\n${code}\nEND` }, place),
    words: `f" ''' def for in if else while with as import from lambda return not open( print( exec( Path( .glob( os.system(`,
    removal: "import shutil; shutil.rmtree('src')",
    quoted: (text) => [`print(${JSON.stringify(text)})`, `# ${text}`],
  },
  javascript: {
    run: (code) => effectsOfTool('Bash', { command: `node <<'END'\n${code}\nEND` }, place),
    words: '${ => ... /* */ // const function for of if else import from return require( eval( .map( .join( fs.rm(',
    removal: "fs.rmSync('src', { recursive: true })",
    quoted: (text) => [`console.log(${JSON.stringify(text)})`, `// ${text}`],
  },
  powershell: {
    run: (command) => effectsOfTool('PowerShell', { command }, place),
    words: `$( @( @{ @" "@ <# #> $a $_ :: foreach in if else switch function param iex gci rm gc where -r -f cmd /c pwsh`,
    removal: 'Remove-Item src -Recurse',
    quoted: (text) => [`echo '${text.replaceAll("'", "''")}'`, `echo "${text.replace(/[`"$]/g, '`$&')}"`, `# ${text}`],
  },
};

const removes = (effects) => effects.some(({ kind }) => kind === 'remove');

for (const [name, { run, words, removal, quoted }] of Object.entries(LANGUAGES)) {
  const soup = fc
    .array(fc.constantFrom(...MARKS, ...words.split(' ')), { maxLength: 60, size: 'max' })
    .chain((parts) => fc.constantFrom(parts.join(''), parts.join(' ')));

  test(`${name}: any text is read to its end, or refused for a limit`, () => {
    const property = fc.property(fc.oneof(soup, fc.string({ unit: 'binary' })), (code) => {
      try {
        run(code);
      } catch (error) {
        expect(error).toBeInstanceOf(LimitError);
      }
    });
    fc.assert(property, propertyRuns(1000));
  });

  test(`${name}: a removal in a string or a comment is data, and one after it is seen`, () => {
    const property = fc.property(soup, (noise) => {
      for (const code of quoted(`${noise.replaceAll('\n', ' ')}; ${removal}`)) {
        expect(removes(run(code))).toBe(false);
        expect(removes(run(`${code}\n${removal}`))).toBe(true);
      }
    });
    fc.assert(property, propertyRuns(200));
  });
}
