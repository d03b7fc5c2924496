import { type Content, DESTINATIONS, type Destination, type Effect } from '../core/effect.ts';

/** An argument, a variable's value or a command's output. */
export interface Carrier {
  carries?: readonly Content[];
}

export function isContent(effect: Effect): effect is Content {
  return ['read', 'search', 'download', 'credential'].includes(effect.kind);
}

export function carriedBy(carriers: readonly Carrier[]): Content[] {
  if (!carriers.some(({ carries }) => carries?.length)) return [];
  const contents = new Set<Content>();
  for (const { carries = [] } of carriers) for (const content of carries) contents.add(content);
  return [...contents];
}

/** Notes where content has got to. Of several places, the most harmful is kept. */
export function routeTo({ carries = [] }: Carrier, destination: Destination): void {
  for (const content of carries) {
    // To execute a local file is to use it.
    if (destination === 'executed' && content.kind !== 'download') continue;
    if (DESTINATIONS.indexOf(destination) > DESTINATIONS.indexOf(content.to ?? 'used')) content.to = destination;
  }
}

/** Notes that content is written to a file. To put a file's content back into it makes no copy. */
export function routeToFile({ carries }: Carrier, path: string | undefined): void {
  routeTo({ carries: carries?.filter((content) => content.kind !== 'read' || content.path !== path) }, 'copied');
}

/** Notes that content goes into text that other people read. */
export function markPosted({ carries = [] }: Carrier): void {
  for (const content of carries) if (content.kind === 'credential') content.posted = true;
}
