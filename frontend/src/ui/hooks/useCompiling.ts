import { useSyncExternalStore } from "react";
import { COMPILING, isCompiling, onCompiling } from "../../api/compiling";

/** The sentence to show while a call waits for the server to compile, and otherwise null. */
export function useCompiling(): string | null {
  return useSyncExternalStore(onCompiling, isCompiling) ? COMPILING : null;
}
