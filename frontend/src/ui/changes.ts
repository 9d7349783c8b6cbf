/** Tells listeners that something has changed in place. Both functions suit useSyncExternalStore. */
export class Changes {
  private revision = 0;
  private readonly listeners = new Set<() => void>();

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  readonly getRevision = (): number => this.revision;

  announce(): void {
    this.revision++;
    for (const listener of this.listeners) listener();
  }
}
