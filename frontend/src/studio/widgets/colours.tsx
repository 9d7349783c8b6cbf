import { useMemo } from "react";
import type { Palette } from "../../api/types";
import { Colours } from "../../board/colours";
import { PALETTE } from "../../model/vocabulary";
import { choose, type Spot } from "../../ui/dialogs/Chooser";
import { useDraftState } from "../draft/hooks";

/** Those of the draft. */
export function useColours(): Colours {
  const palette = useDraftState(({ history }) => history.present.fortress.palette);
  return useMemo(() => new Colours(palette), [palette]);
}

/** A colour of the draft's palette, by its name. With none, it is clear. */
export function Swatch({ colour }: { colour?: string }) {
  const colours = useColours();
  return (
    <span className="swatch" style={colour ? { background: colours.of(colour) } : undefined} />
  );
}

export function chooseColour(
  meaning: string,
  spot: Spot,
  palette: Palette | undefined,
): Promise<string | null> {
  const colours = new Colours(palette);
  const choices = Object.keys(PALETTE).map((value) => ({
    value,
    label: value,
    picture: <span className="swatch" style={{ background: colours.of(value) }} />,
  }));
  return choose("Which colour?", [{ meaning, choices }], spot);
}
