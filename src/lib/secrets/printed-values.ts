import { findChosenPasswords } from './detectors/chosen-passwords.ts';
import { inHtmlTables, inTextTables, judgedAsAssigned, type Labelled } from './detectors/tables.ts';
import { type Hit, mergeHits } from './hit.ts';
import { keywordsIn } from './keywords.ts';
import { bytesOf } from './long-words.ts';
import { mayHoldRandom } from './randomness.ts';
import { findCredentials } from './scanner.ts';

// Programs print secrets in layouts that no source file has, so the scanner does not look for them.

/** Each gives a name and then a value. */
const PAIRS = [
  // An object with the value among its first fields, as `terraform output -json` and DynamoDB print it
  /"([\w.-]{2,80})": ?\{[^{}]{0,200}?"(?:value|S)": ?"([^\s"\\]{8,4096})(?=")/g,
  // The new value in a Terraform plan, and PHP's var_dump
  /~ "?([\w.-]{2,80})"? {1,80}= "[^"\n]{0,4096}" -> "([^\s"\\]{8,4096})(?=")/g,
  /\["([\w.-]{2,80})"[^\]\n]{0,80}\]=>\s{1,40}string\(\d+\) "([^\s"]{8,4096})(?=")/g,
  // A sentence
  / is: (?<=(\w{1,40} \w{1,40}) is: )([^\s"'`]{8,4096})/g,
];

function inPairs(text: string): Labelled[] {
  return PAIRS.flatMap((pattern) => [...text.matchAll(pattern)]).map(
    ({ 0: whole, 1: name = '', 2: value = '', index }) => ({ name, value, start: index + whole.length - value.length }),
  );
}

/** Terraform's JSON prints a sensitive output in full, whatever its name. */
function markedSensitive(text: string): Labelled[] {
  return [...text.matchAll(/"sensitive": ?true,[^{}]{0,200}?"value": ?"([^\s"\\]{8,4096})(?=")/g)].map(
    ({ 0: whole, 1: value = '', index }) => ({ name: 'secret', value, start: index + whole.length - value.length }),
  );
}

/** Objects that have a field for the name and one for the value, as the clouds' command lines print a variable. */
function inRecords(text: string): Labelled[] {
  return [...text.matchAll(/"val(?:ue)?": ?"([^\s"\\]{8,4096})(?=")/gi)].map(({ 0: whole, 1: value = '', index }) => {
    const before = text
      .slice(Math.max(0, index - 400), index)
      .split(/[{}]/)
      .at(-1);
    const after = text.slice(index, index + whole.length + 400).split(/[{}]/, 1)[0];
    const name = /"(?:name|key|\w{1,20}(?:Name|Key))": ?"(?:[^"\s]*\/)?([\w.-]{2,80})"/i.exec(`${before}${after}`)?.[1];
    return { name: name ?? '', value, start: index + whole.length - value.length };
  });
}

const keywordsOf = (text: string): number[] => keywordsIn(text, bytesOf(text));

const secretsAssignedIn = (line: string): readonly Hit[] =>
  mergeHits(findCredentials(line), findChosenPasswords(line, keywordsOf(line)));

/** What redaction hides beyond the scanner's findings: a person's password, and values in tables and nested objects. */
export function findPrintedValues(text: string): Hit[] {
  const keywords = keywordsOf(text);
  const mayHoldValue = keywords.length > 0 && (mayHoldRandom(text) || /pass/i.test(text));
  const labelled = mayHoldValue
    ? [...inPairs(text), ...inRecords(text), ...inTextTables(text, keywords), ...inHtmlTables(text)]
    : [];
  return [
    ...judgedAsAssigned([...labelled, ...markedSensitive(text)], secretsAssignedIn),
    ...findChosenPasswords(text, keywords),
  ];
}
