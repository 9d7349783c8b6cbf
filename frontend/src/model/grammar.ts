/** The words of the format that are not in the vocabulary. */
export interface Grammar {
  titles: string[];
  keys: string[];
}
