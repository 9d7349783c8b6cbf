import { expect, test } from "vitest";
import { isCollection, isSurelyCollection } from "./sokoban";

test.each([
  ["; 1\r\n#####\r\n#@$.#\r\n# ###\r\n###", true, true],
  ["Title: Tight\n#####\n#@$.#\n#####", true, false],
  ["5#|#@$.#|5#", true, false],
  ["#######\n#@..$.# ; a coin\n#######", true, false],
  ["-- INIT FORT --\n#####\n#@ $#\n#####", false, false],
  ["— fortress level —\n#####\n#@.$#\n#####", false, false],
  ["# Prices\nWrite to me @ home, for $5", false, false],
  ["#####\n#@..#\n#####", false, false],
])("%j is a collection: %s; surely: %s", (text, likely, surely) => {
  expect([isCollection(text), isSurelyCollection(text)]).toEqual([likely, surely]);
});
