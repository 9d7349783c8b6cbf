/** The browser's storage, which may be blocked, full or corrupt. */
import { create } from "zustand";

const VERSION = 1;

export function attempt<Result>(work: () => Result): Result | null {
  try {
    return work();
  } catch {
    return null;
  }
}

export function remember(name: string, fields: object): void {
  const stored = JSON.stringify({ version: VERSION, ...fields });
  attempt(() => localStorage.setItem(`fortress.${name}`, stored));
}

export function recall(name: string): Record<string, unknown> {
  const fields = attempt(() => JSON.parse(localStorage.getItem(`fortress.${name}`) ?? ""));
  return fields?.version === VERSION ? fields : {};
}

/** A store of choices that outlast the page. What is stored but not on offer is passed over. */
export function remembered<State extends object>(
  name: string,
  usual: State,
  offers: { [Field in keyof State]: readonly State[Field][] },
) {
  const kept = Object.entries(recall(name)).filter(([field, value]) =>
    Object.entries<readonly unknown[]>(offers).some(
      ([offered, values]) => offered === field && values.includes(value),
    ),
  );
  const store = create<State>(() => ({ ...usual, ...Object.fromEntries(kept) }));
  store.subscribe((state) => remember(name, state));
  return store;
}
