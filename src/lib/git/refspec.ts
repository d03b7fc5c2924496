/** `+source:destination`, as git-push describes it. */
export interface Refspec {
  /** Empty for a deletion, and for the lone `:` that stands for all matching branches. */
  source: string;
  destination: string | undefined;
  force: boolean;
  /** `^source`: keeps refs out. */
  negative: boolean;
}

export function parseRefspec(text: string): Refspec {
  const body = text.replace(/^[+^]/, '');
  const colon = body.lastIndexOf(':');
  return {
    source: (colon < 0 ? body : body.slice(0, colon)).replace(/^@$/, 'HEAD'),
    destination: colon < 0 ? undefined : body.slice(colon + 1),
    force: text.startsWith('+'),
    negative: text.startsWith('^'),
  };
}

export function isMatching({ source, destination }: Refspec): boolean {
  return source === '' && !destination;
}

/** Whether a refspec stands for any number of refs. */
export function isWildcard(refspec: Refspec): boolean {
  return refspec.source.includes('*') || isMatching(refspec);
}

/** Maps a name from one side of a refspec to the other. Undefined when it does not fit the first. */
export function mapRefName(name: string, from: string, to: string): string | undefined {
  const [start = '', end] = from.split('*');
  if (end === undefined) return name === from ? to : undefined;
  if (name.length < start.length + end.length || !name.startsWith(start) || !name.endsWith(end)) return undefined;
  return to.replace('*', () => name.slice(start.length, name.length - end.length));
}
