import { useLayoutEffect, useState } from "preact/hooks";

/** A value that lives outside the components, which draw it. */
export class Store<T> {
  #value: T;
  readonly #listeners = new Set<(value: T) => void>();

  constructor(value: T) {
    this.#value = value;
  }

  get value(): T {
    return this.#value;
  }

  set(value: T): void {
    this.#value = value;
    for (const listener of [...this.#listeners]) listener(value);
  }

  update(change: Partial<T>): void {
    this.set({ ...this.#value, ...change });
  }

  /** Resolves as soon as the value passes a test. */
  when(test: (value: T) => boolean): Promise<void> {
    return new Promise((resolve) => {
      if (test(this.#value)) return resolve();
      const stop = this.subscribe((value) => test(value) && resolve(stop()));
    });
  }

  subscribe(listener: (value: T) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }
}

export function useStore<T>(store: Store<T>): T {
  const [, redraw] = useState(store.value);
  useLayoutEffect(() => {
    redraw(store.value);
    return store.subscribe(redraw);
  }, [store]);
  return store.value;
}
