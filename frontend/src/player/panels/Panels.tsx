import { useState } from "react";
import { Options } from "../../ui/controls/Options";
import { ErrorBoundary } from "../../ui/ErrorBoundary";
import type { Playback } from "../playback/playback";
import type { FortressAddress } from "../sharing/address";
import { useTools } from "../useTools";
import { Log } from "./Log";
import "./panels.css";

const NAMES = ["Log", "Chart", "Breakpoints", "Settings"] as const;

export function Panels({ playback, address }: { playback: Playback; address: FortressAddress }) {
  const [open, setOpen] = useState<(typeof NAMES)[number]>("Log");
  const { tools, failure } = useTools(open !== "Log");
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
          {open === "Chart" && tools && <tools.Chart playback={playback} complete />}
          {open === "Breakpoints" && tools && <tools.Breakpoints playback={playback} />}
          {open === "Settings" && tools && <tools.Settings playback={playback} address={address} />}
          {failure}
        </ErrorBoundary>
      </div>
    </div>
  );
}
