import { type ReactNode, useId, useRef } from "react";
import { Button } from "./Button";
import "./menu.css";

interface MenuProps {
  label: string;
  /** Its buttons. Pressing one closes it. */
  children: ReactNode;
}

/** Things that are seldom needed, behind three dots. The browser closes it on Escape, or a press elsewhere. */
export function Menu({ label, children }: MenuProps) {
  const id = useId();
  const sheet = useRef<HTMLDivElement>(null);

  function placeUnder(opener: Element) {
    const { left, bottom } = opener.getBoundingClientRect();
    sheet.current?.style.setProperty("--x", `${left}px`);
    sheet.current?.style.setProperty("--y", `${bottom}px`);
  }

  return (
    <>
      <Button
        className="button menu-opener"
        aria-label={label}
        title={label}
        popoverTarget={id}
        onClick={({ currentTarget }) => placeUnder(currentTarget)}
      >
        ···
      </Button>
      <div
        ref={sheet}
        id={id}
        popover="auto"
        className="menu panel"
        // First, so that a dialog which then opens gives the focus back to the three dots.
        onClickCapture={({ currentTarget }) => currentTarget.hidePopover()}
      >
        {children}
      </div>
    </>
  );
}
