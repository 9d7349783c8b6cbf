/** What a maker should be told of syncing. `name` is that of the draft `id`. */
export interface News {
  readonly kind: "conflict copy" | "not deleted" | "deleted while open";
  readonly id: string;
  readonly name: string;
}

export function inWords({ kind, name }: News): string {
  return {
    "conflict copy": `A draft was also changed elsewhere. Both versions are kept, and this device's is “${name}”.`,
    "not deleted": `“${name}” was changed elsewhere, so it has not been deleted.`,
    "deleted while open": "This draft was deleted elsewhere. Change anything to keep it.",
  }[kind];
}
