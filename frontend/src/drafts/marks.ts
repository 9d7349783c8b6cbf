/**
 * Each saved version of a draft has a mark, `WRITER-COUNT`. A writer is one unbroken line of edits.
 * A version carries its own mark first, and then the last mark of each earlier writer, so any two
 * versions can tell whether one grew from the other.
 */

const MOST_MARKS = 64;

/** Not crypto.randomUUID, which is missing on plain HTTP. */
export function newId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(2)), (n) => n.toString(36)).join("");
}

/** The marks of the version that `writer` makes next. */
export function markedBy(writer: string, marks: readonly string[]): string[] {
  const count = countOf(writer, marks) + 1;
  const others = marks.filter((mark) => !mark.startsWith(`${writer}-`));
  return [`${writer}-${count}`, ...others].slice(0, MOST_MARKS);
}

/** Whether the version with these marks is the one with `mark`, or grew from it. */
export function grewFrom(marks: readonly string[], mark: string): boolean {
  const [writer = "", count] = mark.split("-");
  return countOf(writer, marks) >= Number(count);
}

export function isMark(value: unknown): value is string {
  return typeof value === "string" && /^[a-z0-9]{1,24}-\d{1,12}$/.test(value);
}

function countOf(writer: string, marks: readonly string[]): number {
  const mark = marks.find((one) => one.startsWith(`${writer}-`));
  return Number(mark?.slice(writer.length + 1) ?? 0);
}
