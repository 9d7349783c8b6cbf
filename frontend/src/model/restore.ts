/** The one way in for a fortress's JSON form, from a link, a draft or a file. */
import { Validator } from "@cfworker/json-schema";
import schema from "../api/fortress.schema.json";
import type { Fortress } from "../api/types";
import { readTags, withTags } from "./tags";
import { firstError } from "./validation";
import { NEWEST_VERSION, withLowestVersion } from "./version";

/** Why stored JSON does not open. */
export type Refusal = "newer" | "damaged";

/** As much of JSON Schema as the form's schema uses. */
interface Shape {
  $ref?: string;
  anyOf?: Shape[];
  items?: Shape;
  properties?: Record<string, Shape>;
  required?: string[];
  default?: unknown;
}

/** More than any valid fortress has, and too little for the checks to overflow the stack. */
const MOST_NESTING = 200;
const DEFINITIONS = schema.$defs as Record<string, Shape>;
const validator = new Validator(schema as object, "2020-12");

/** A fortress that can run. A field that is left out takes its default, as on the server. */
export function restoreFortress(stored: unknown): Fortress | Refusal {
  if (!isRecord(stored)) return "damaged";
  // A newer release may have added fields, which are then no sign of damage.
  if (typeof stored.version === "number" && stored.version > NEWEST_VERSION) return "newer";
  if (isDeeperThan(stored, MOST_NESTING)) return "damaged";
  const whole = withDefaults(stored, schema as Shape);
  if (!validator.validate(whole).valid) return "damaged";
  const fortress = withTags(whole as Fortress, readTags((whole as Fortress).tags?.join() ?? ""));
  return firstError(fortress) ? "damaged" : withLowestVersion(fortress);
}

function isDeeperThan(value: unknown, depth: number): boolean {
  if (typeof value !== "object" || value === null) return false;
  return depth === 0 || Object.values(value).some((inner) => isDeeperThan(inner, depth - 1));
}

function withDefaults(value: unknown, shape: Shape): unknown {
  const { $ref, anyOf, items, properties, required = [] } = shape;
  if ($ref) return withDefaults(value, DEFINITIONS[$ref.replace("#/$defs/", "")] ?? {});
  if (anyOf) return anyOf.reduce(withDefaults, value);
  if (items && Array.isArray(value)) return value.map((item) => withDefaults(item, items));
  if (!properties || !isRecord(value)) return value;
  const whole = { ...value };
  for (const [field, inner] of Object.entries(properties)) {
    if (field in value) whole[field] = withDefaults(value[field], inner);
    else if (required.includes(field) && "default" in inner) whole[field] = inner.default;
  }
  return whole;
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
