/** Every word of the format, with its meaning. */
import {
  ACTIONS,
  CHOICES,
  CONDITIONS,
  GOALS,
  PALETTE,
  usage,
  VALUES,
  type Word,
} from "../../model/vocabulary";
import meanings from "./meanings.json";

export interface Topic {
  readonly title: string;
  readonly lead?: string;
  readonly entries: readonly (readonly [written: string, meaning: string])[];
}

const listed = (choices: string) => CHOICES[choices]?.join(", ") ?? "";

export const TOPICS: readonly Topic[] = [
  { title: "Blocks", entries: Object.entries(meanings.titles) },
  {
    title: "Settings",
    lead: "They stand under “-- FORTRESS --”, each with a colon.",
    entries: Object.entries(meanings.settings),
  },
  {
    title: "Actions",
    lead: "A node does them each tick, with commas between, as in “0: move ahead, sound step”.",
    entries: [...Object.entries(ACTIONS).flatMap(actionEntries), ["SOUND", listed("sounds")]],
  },
  {
    title: "Conditions",
    lead:
      "An edge changes node when its condition holds, as in “0-1: step 3”. Edges with one " +
      "condition from “touch” to “chance” are tried in the order below, others where they are " +
      "written, and “none” last.",
    entries: [...entriesOf(CONDITIONS), ["KEY", listed("keys")]],
  },
  {
    title: "Places",
    lead: "They follow an action or a condition, as in “add f ahead”.",
    entries: [...Object.entries(meanings.places), ["DIRECTION", listed("directions")]],
  },
  {
    title: "Values",
    lead: "Each is a whole number, or is worked out, as in “set score to count f * (2 + level)”.",
    entries: entriesOf(VALUES),
  },
  {
    title: "Goals",
    lead: "They follow “win:” or “lose:”. For a game, give an entity a “play_move” node too.",
    entries: entriesOf(GOALS),
  },
  { title: "Other words", entries: Object.entries(meanings.words) },
  {
    title: "Looks",
    lead: "A sprite's colours may end with what it does with its facing. Draw it facing right.",
    entries: [...Object.entries(meanings.sprites), ["COLOUR", Object.keys(PALETTE).join(", ")]],
  },
];

function entriesOf(table: Record<string, Word>): Topic["entries"] {
  return Object.entries(table).map(([name, word]) => [usage(name, word), word.meaning]);
}

/** One that means something else with a place has an entry for each way. */
function actionEntries([name, word]: [string, (typeof ACTIONS)["move"]]): Topic["entries"] {
  const { slots = [], with_place: placed } = word;
  if (!placed?.meaning) return entriesOf({ [name]: word });
  const bare = { ...word, slots: slots.filter(({ optional }) => !optional) };
  const full = { ...word, ...placed, slots: slots.map((slot) => ({ ...slot, optional: false })) };
  return [bare, full].flatMap((one) => entriesOf({ [name]: one }));
}
