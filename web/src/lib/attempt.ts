/** The result of something that the browser may refuse, or nothing if it does. */
export function attempt<T>(act: () => T): T | undefined {
  try {
    return act();
  } catch {
    return undefined;
  }
}
