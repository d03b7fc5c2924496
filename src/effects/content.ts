import { type Content, type Effect, FATES, type Fate } from './effect.ts';

/** An argument, a variable's value or a command's output. */
export interface Carrier {
  carries?: readonly Content[];
}

export function isContent(effect: Effect): effect is Content {
  return ['read', 'search', 'download', 'credential'].includes(effect.kind);
}

export function carriedBy(carriers: readonly Carrier[]): Content[] {
  return [...new Set(carriers.flatMap(({ carries }) => carries ?? []))];
}

/** Notes where content has got to. Of several places, the most harmful is kept. */
export function deliver({ carries = [] }: Carrier, fate: Fate): void {
  for (const content of carries) {
    // To execute a local file is to use it.
    if (fate === 'executed' && content.kind !== 'download') continue;
    if (FATES.indexOf(fate) > FATES.indexOf(content.to ?? 'used')) content.to = fate;
  }
}
