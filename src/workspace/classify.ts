import type { Context } from '../core/context.ts';
import { lazy } from '../lib/memoize.ts';
import { type Disposable, disposableAt, type KnownOfPath } from './classify/disposable.ts';
import { type Secret, type SecretContext, secretAt } from './classify/secret.ts';

export type { Disposable, Secret };

/** Each answer is worked out when it is first read, and says whether it is certain or a guess. */
export interface Classification {
  readonly secret: Secret | undefined;
  readonly disposable: Disposable | undefined;
}

type Known = KnownOfPath & {
  /** The path is removed or renamed, so a link at its end is not followed. */
  isEntry?: boolean;
};

/** What kind of file or folder an absolute path names. Telling a secret takes the scanner, which has the settings. */
export function classify(path: string, context: SecretContext, known?: Known): Classification;
export function classify(path: string, context: Pick<Context, 'place'>, known?: Known): Omit<Classification, 'secret'>;
export function classify(path: string, context: Pick<Context, 'place'>, known: Known = {}): Classification {
  const secret = lazy(() => secretAt(path, context as SecretContext, known.isEntry));
  const disposable = lazy(() => disposableAt(path, context.place, known));
  return {
    get secret() {
      return secret();
    },
    get disposable() {
      return disposable();
    },
  };
}
