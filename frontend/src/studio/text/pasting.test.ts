import { expect, test } from "vitest";
import { replacesText } from "./pasting";

const SETTINGS = "-- FORTRESS --\nname: Box\n";
const CAST = "@\n-- NODES --\n0: idle\n";
const MAP = "-- INIT FORT --\n###\n#@#\n###\n";
const FILE = SETTINGS + CAST + MAP;

const WHOLE = {
  plain: FILE,
  fenced: `\`\`\`text\n${FILE}\`\`\``,
  "after a greeting": `Try this: ${FILE}`,
  "with invisible characters": FILE.replaceAll("-- ", "\u200b--\u2060 "),
  "with long dashes and no-break spaces": FILE.replaceAll("--", "—").replaceAll(" ", "\u00a0"),
  "in lower case": FILE.toLowerCase(),
  "with no settings": CAST + MAP,
  "with no cast": SETTINGS + MAP,
  "with a position list": `${CAST}-- INIT ENT POS --\n@-[1, 1]`,
};

test.each(Object.entries(WHOLE))("a file %s replaces any draft's text", (_, pasted) => {
  for (const rest of [FILE, SETTINGS + MAP, "Half a thought", ""])
    expect(replacesText(pasted, rest)).toBe(true);
});

test.each([
  [CAST, FILE],
  [MAP, SETTINGS + CAST],
  [`${CAST}-- FORTRESS COLOURS --\n@: red`, FILE],
  [CAST + MAP, SETTINGS],
])("%j is a part, which goes in where the cursor is", (pasted, rest) => {
  expect(replacesText(pasted, rest)).toBe(false);
});
