/** For a look-up that cannot miss in a valid fortress. */
export function required<Value>(value: Value | null | undefined): Value {
  if (value === undefined || value === null) throw new RangeError("The fortress is not valid.");
  return value;
}
