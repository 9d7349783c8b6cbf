import type { ReactNode } from "react";

/** A setting, as the server's schema has it. */
export interface SettingField {
  name: string;
  type: "boolean" | "integer" | "number" | "string";
  description?: string;
  default: string | number | boolean;
  minimum?: number;
  maximum?: number;
  enum?: string[];
}

export const wordsOf = (name: string): string => name.replaceAll("_", " ");

export function Choices({ field }: { field: SettingField }): ReactNode {
  return field.enum?.map((choice) => <option key={choice}>{choice}</option>);
}

/** What was typed, as the setting's value. Throws a message that names it. */
export function readField(
  { name, type, minimum = 0, maximum = 0 }: SettingField,
  typed: string,
): string | number {
  if (type === "string") return typed;
  const value = typed.trim() === "" ? Number.NaN : Number(typed);
  const whole = type === "integer";
  if (minimum <= value && value <= maximum && (!whole || Number.isInteger(value))) return value;
  const kind = whole ? "a whole number" : "a number";
  throw new Error(`“${wordsOf(name)}” must be ${kind} from ${minimum} to ${maximum}.`);
}
