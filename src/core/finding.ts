export interface Finding {
  /** A `problem` is something that does not work; a `warning`, something that the user may not have meant. */
  level: 'ok' | 'note' | 'warning' | 'problem';
  text: string;
  fix?: string;
}

export const ok = (text: string): Finding => ({ level: 'ok', text });
export const note = (text: string, fix?: string): Finding => ({ level: 'note', text, fix });
export const warning = (text: string, fix?: string): Finding => ({ level: 'warning', text, fix });
export const problem = (text: string, fix?: string): Finding => ({ level: 'problem', text, fix });
