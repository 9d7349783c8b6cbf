import { PALETTE } from "../../../model/vocabulary";
import { choose, type Spot } from "../../../ui/dialogs/Chooser";

/** With no colour, it is clear. */
export function Swatch({ colour }: { colour?: string }) {
  return <span className="swatch" style={colour ? { background: PALETTE[colour] } : undefined} />;
}

export function chooseColour(meaning: string, spot: Spot): Promise<string | null> {
  const choices = Object.keys(PALETTE).map((value) => ({
    value,
    label: value,
    picture: <Swatch colour={value} />,
  }));
  return choose("Which colour?", [{ meaning, choices }], spot);
}
