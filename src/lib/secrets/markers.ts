import { type Hit, hitAt } from './hit.ts';

const MARKER = /\[belay-redacted:[\w.-]{1,80}\]/g;

/** What stands in for a secret: it names the kind, or the variable of an env file. */
export function markerFor(kind: string): string {
  return `[belay-redacted:${kind.slice(0, 80)}]`;
}

/** Markers with or without their brackets, which a command may have escaped or dropped. */
export function markersIn(text: string): string[] {
  return (text.includes('-redacted:') && text.match(/belay-redacted:[\w.-]+/g)) || [];
}

/** Claims the markers that a text has already, so that nothing is found inside one. */
export function findMarkers(text: string): Hit[] {
  return [...text.matchAll(MARKER)].map(({ 0: marker, index }) => hitAt(index, marker, 'marker', 'harmless'));
}

/** `hits` are in order and do not overlap. Lines keep their numbers; a key that is on one line gets one marker. */
export function withMarkers(text: string, hits: readonly Hit[]): string {
  let result = '';
  let previous: Hit | undefined;
  for (const hit of hits) {
    const gap = text.slice(previous?.end ?? 0, hit.start);
    const continues = hit.kind === 'private-key' && hit.value === previous?.value && !gap.includes('\n');
    if (!continues) result += gap + text.slice(hit.start, hit.end).replace(/[^\r\n]+/g, markerFor(hit.kind));
    previous = hit;
  }
  return result + text.slice(previous?.end ?? 0);
}
