import { type ParseError, parse, printParseErrorCode } from 'jsonc-parser';
import { type Fields, isFields } from './values.ts';

/** JSON with comments and trailing commas. Throws a message with the line. An empty text is an empty object. */
export function parseJsonc(text: string): Fields {
  const errors: ParseError[] = [];
  const value: unknown = parse(text, errors, { allowTrailingComma: true, allowEmptyContent: true }) ?? {};
  const [first] = errors;
  if (first) {
    const cause = printParseErrorCode(first.error).replace(/(?<=.)[A-Z]/g, ' $&');
    throw new Error(`${cause.toLowerCase()} on line ${text.slice(0, first.offset).split('\n').length}`);
  }
  if (!isFields(value)) throw new Error('it must contain one JSON object');
  return value;
}
