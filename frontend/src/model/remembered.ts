/**
 * Works a thing out once for each part of a fortress, since an edit leaves most of them as they were.
 * A part that is not frozen may yet change, and is worked out afresh.
 */
export function remembered<Part extends object, Result>(
  workOut: (part: Part) => Result,
): (part: Part) => Result {
  const results = new WeakMap<Part, Result>();
  return (part) => {
    if (!Object.isFrozen(part)) return workOut(part);
    if (!results.has(part)) results.set(part, workOut(part));
    return results.get(part) as Result;
  };
}
