// The hooks of one event share what git has said, until the process next waits: by then any file may have changed.

let openEvents = 0;
let answers: Map<string, unknown> | undefined;

export async function sharingAnswers<T>(handleEvent: () => Promise<T>): Promise<T> {
  answers = undefined;
  openEvents++;
  try {
    return await handleEvent();
  } finally {
    openEvents--;
  }
}

/** Outside an event, the map is a new one each time. */
export function sharedAnswers<T>(): Map<string, T> {
  if (openEvents === 0) return new Map();
  if (!answers)
    setImmediate(() => {
      answers = undefined;
    });
  answers ??= new Map();
  return answers as Map<string, T>;
}
