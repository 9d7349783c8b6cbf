import { expect, test } from "vitest";
import { language } from "./highlight";

function keywordsIn(text) {
  const found = [];
  language.parser.parse(text).iterate({
    enter: ({ name, from, to }) => void (name === "keyword" && found.push(text.slice(from, to))),
  });
  return found.join(" ");
}

test.each([
  ["-- FORTRESS --\nname: Move on\nwin: no f and count f mod 2 >= level", "no and count mod level"],
  ["-- FORTRESS NUMBERS --\nlives: 3 from 0 to 9 shown slider", "from to shown slider"],
  ["-- NODES --\n0: seek f, sound coin, set coin to éto", "seek sound coin set to"],
  ["-- WHENEVER --\nif not sees f ahead then say “turn and die”", "if not sees ahead then say"],
  ["-- WHENEVER --\nx - 1 < age then die\n\nD - Open Door", "age then die"],
  ["-- NUMBERS --\nenergy: random 1 to number\n\nK - Key", "random to"],
  ["-- FORTRESS SCATTER --\nf: rest", "rest"],
  ["-- FORTRESS LEVEL --\nname: Way up\n#up#\nH-[1, 2] up // down", "up"],
])("in %j the keywords are %j", (text, keywords) => {
  expect(keywordsIn(text)).toBe(keywords);
});
