import type { Engine } from './engine.ts';

/** What `belay allow --offers` prints for each of the session's latest stops. */
export interface Offer {
  id: string;
  text: string;
}

const SPANS: Record<string, string> = { Once: '--once', 'This session': '--session', Always: '--always' };
const CANCEL = 'Cancel';
/** A dialog has at most four choices. */
const MOST_OFFERS = 3;

/** The arguments for `belay allow` that the user chooses. Undefined if they choose none, or no dialog can be shown. */
export async function chooseApproval($: Engine, offers: Offer[]): Promise<string | undefined> {
  const ask = (question: string, choices: string[]): Promise<string> =>
    $.ui.ask(question, { header: 'Belay', options: [...choices, CANCEL] }).catch(() => CANCEL);
  const labels = offers.slice(0, MOST_OFFERS).map(({ id, text }) => `${text} (${id})`);
  const offer = offers[labels.length > 1 ? labels.indexOf(await ask('What do you want to allow?', labels)) : 0];
  const span = offer && (await ask(`Allow ${offer.text} once, for this session or always?`, Object.keys(SPANS)));
  return span && Object.hasOwn(SPANS, span) ? `${offer.id} ${SPANS[span]}` : undefined;
}
