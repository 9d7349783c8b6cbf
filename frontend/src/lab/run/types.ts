export interface AnyRun {
  readonly seed: string;
  readonly settings: { readonly selection?: boolean };
}

export interface AnyPicture {
  readonly step: number;
  readonly watched: unknown;
}

/** All that a link carries. */
export interface Bookmark<LabRun> {
  readonly run: LabRun;
  readonly step: number;
  readonly watch: number | null;
}
