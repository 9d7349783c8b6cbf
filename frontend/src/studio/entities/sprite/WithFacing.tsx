import type { Sprite } from "../../../api/types";
import { WITH_FACING } from "../../../model/look";
import { Options } from "../../../ui/controls/Options";
import { setWithFacing } from "../../edits/grid/sprite";

const OPTIONS = WITH_FACING.map((word): [string, string] => [word, word]);
const MEANINGS: Record<string, string> = {
  stays: "It is always as drawn.",
  mirrors: "Draw it facing right.",
  turns: "Draw it facing right.",
};

export function WithFacing({ sprite, onEdit }: { sprite: Sprite; onEdit: (to: Sprite) => void }) {
  const { with_facing = "stays" } = sprite;
  return (
    <div className="field">
      With facing
      <Options
        label="With facing"
        options={OPTIONS}
        chosen={with_facing}
        onChoose={(word) => onEdit(setWithFacing(sprite, word))}
      />
      <span className="muted">{MEANINGS[with_facing]}</span>
    </div>
  );
}
