import type { Fortress, Solution } from "../../api/types";
import { RANDOM_SEED } from "../../model/vocabulary";
import { counted } from "../../model/wording";
import type { Answer } from "./verdictQueue";

const LIST = new Intl.ListFormat("en");
const MOST_LISTED = 8;

/** Whether players will get other seeds than the solver had, and that may matter. */
function isOfOneSeed({ message }: Solution, { seed }: Fortress): boolean {
  return seed === RANDOM_SEED && !message.startsWith("With any seed");
}

/** `waiting` says why the server holds the answer up, if it does. */
export function sentenceOn(answer: Answer | null, waiting: string | null): string {
  if (answer instanceof Error) return `The solver did not answer. ${answer.message}`;
  return answer?.message ?? waiting ?? "The solver is looking for a way to win…";
}

/** In a few words, for a thumbnail. */
export function briefly(answer: Answer, fortress: Fortress): string {
  if (answer instanceof Error) return "no answer from the solver";
  if (answer.verdict === "gave_up") return "the solver gave up";
  const caveat = isOfOneSeed(answer, fortress) ? " with one seed" : "";
  if (answer.keys === null) return `cannot be won${caveat}`;
  const moves = counted(answer.keys.length, "move");
  const isFewest = answer.shortest || answer.keys === "";
  return `won in ${isFewest ? "" : "≤ "}${moves}${caveat}`;
}

/** Sentences on all the levels. An answer is null while it is awaited. */
export function summaryOf(answers: readonly (Answer | null)[], fortress: Fortress): string {
  const solutions = answers.map((answer) => (answer instanceof Error ? null : answer));
  const levelsWhere = (holds: (place: number) => boolean) =>
    [...answers.keys()].filter(holds).map((place) => place + 1);
  const judged = (verdict: Solution["verdict"]) =>
    levelsWhere((place) => solutions[place]?.verdict === verdict);
  const won = judged("winnable");
  const lost = judged("unwinnable");
  const unknown = judged("gave_up");
  const failed = levelsWhere((place) => answers[place] instanceof Error);
  const awaited = levelsWhere((place) => answers[place] === null);
  const all = answers.length === 2 ? "Both" : `All ${answers.length}`;
  const some = won.length === answers.length ? all : `${won.length} of the ${answers.length}`;
  const sentences = [
    won.length > 0 && `${some} levels can be won.`,
    lost.length > 0 && `There is no way to win ${named(lost)}.`,
    unknown.length > 0 && `The solver gave up on ${named(unknown)}, which may still be won.`,
    solutions.some((solution) => solution && isOfOneSeed(solution, fortress)) &&
      "Each was tried with one seed, and a player gets another.",
    failed.length > 0 && `The solver did not answer for ${named(failed)}.`,
    awaited.length > 0 && `The solver has ${counted(awaited.length, "level")} still to try…`,
  ];
  return sentences.filter(Boolean).join(" ");
}

function named(levels: readonly number[]): string {
  const more = levels.length - MOST_LISTED;
  const listed = levels.slice(0, MOST_LISTED).map(String);
  const list = LIST.format(more > 0 ? [...listed, `${more} more`] : listed);
  return `${levels.length === 1 ? "level" : "levels"} ${list}`;
}
