import { type ReactNode, useCallback, useState } from "react";
import { SAFE_LINK_LENGTH } from "../../ui/browser/links";
import { CopyField } from "../../ui/controls/CopyField";
import { Options } from "../../ui/controls/Options";
import { useAnswer } from "../../ui/hooks/useAnswer";
import { spellReplay } from "../timeline/replay";
import type { FortressAddress } from "./address";
import type { Moment } from "./moment";
import { QrCode } from "./QrCode";

interface Target {
  readonly name: string;
  readonly fragment: string;
  readonly about: string;
}

interface LinkProps {
  moment: Moment;
  address: FortressAddress;
  shortening?: ReactNode;
}

/** A link to the fortress, the level or the moment, as text and as a QR code. */
export function Link({ moment, address, shortening }: LinkProps) {
  const targets = targetsOf(moment);
  const [chosen, choose] = useState("");
  const [showsCode, setShowsCode] = useState(false);
  const { name, fragment, about } = targets.find((one) => one.name === chosen) ?? targets[0];
  const made = useAnswer(useCallback(() => address.link(fragment), [address, fragment]));
  const link = typeof made === "string" ? made : "";
  return (
    <section aria-label="A link">
      <Options
        label="Link to"
        options={targets.map((target) => [target.name, target.name])}
        chosen={name}
        onChoose={choose}
      />
      <CopyField label="Link" text={link} main />
      <p className="muted">
        {about} {!address.id && "It carries the draft itself, so the site stores nothing."}
      </p>
      {link.length >= SAFE_LINK_LENGTH && (
        <p className="notice">
          At {link.length.toLocaleString("en")} characters, some apps will cut it off. {shortening}
        </p>
      )}
      <details onToggle={({ currentTarget }) => setShowsCode(currentTarget.open)}>
        <summary>QR code</summary>
        {showsCode && link && <QrCode link={link} />}
      </details>
    </section>
  );
}

function targetsOf({ timeline: { program }, replay }: Moment): [Target, ...Target[]] {
  const noun = program.playable ? "game" : "world";
  const whole = {
    name: `The ${noun}`,
    fragment: "",
    about: `It opens the ${noun}, without this run.`,
  };
  const level = {
    name: "This level",
    fragment: `level=${program.levelNumber}`,
    about: `It opens level ${program.levelNumber} at its start.`,
  };
  const now = {
    name: "This moment",
    fragment: spellReplay(replay),
    about: `It opens this run, paused at tick ${replay.tick}.`,
  };
  return program.levelCount > 1 ? [whole, level, now] : [whole, now];
}
