import { useState } from "react";
import { Options } from "../../ui/controls/Options";
import { ErrorBoundary } from "../../ui/ErrorBoundary";
import type { Playback } from "../playback/playback";
import type { FortressAddress } from "../sharing/address";
import { Breakpoints } from "./Breakpoints";
import { Log } from "./Log";
import { Population } from "./Population";
import "./panels.css";
import { Settings } from "./Settings";

const NAMES = ["Log", "Population", "Breakpoints", "Settings"] as const;

export function Panels({ playback, address }: { playback: Playback; address: FortressAddress }) {
  const [open, setOpen] = useState<(typeof NAMES)[number]>("Log");
  return (
    <div className="panels small">
      <Options
        label="Panel"
        options={NAMES.map((name) => [name, name])}
        chosen={open}
        onChoose={setOpen}
      />
      <div className="panel">
        <ErrorBoundary key={open} name={`The ${open} panel`}>
          {open === "Log" && <Log playback={playback} />}
          {open === "Population" && <Population playback={playback} />}
          {open === "Breakpoints" && <Breakpoints playback={playback} />}
          {open === "Settings" && <Settings playback={playback} address={address} />}
        </ErrorBoundary>
      </div>
    </div>
  );
}
