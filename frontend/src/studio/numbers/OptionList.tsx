import { type RefObject, useEffect, useLayoutEffect, useRef } from "react";
import { Isolated } from "../../ui/Isolated";

export interface Option {
  readonly label: string;
  readonly meaning?: string;
  /** It does something, where the others are words to type. */
  readonly isCommand?: boolean;
  readonly take: () => void;
}

interface OptionListProps {
  id: string;
  field: RefObject<HTMLElement | null>;
  message?: string;
  options: readonly Option[];
  /** The place of the one that Enter takes, or -1. */
  active: number;
  /** It only makes offers, and so stands above, clear of the buttons that follow a sentence. */
  isAside: boolean;
}

const ROOM_WANTED = 160;
const GAP = 4;

/** Floats by a field, which keeps the focus. It is all spans, since it may stand in a sentence. */
export function OptionList({ id, field, message, options, active, isAside }: OptionListProps) {
  const box = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    const follow = () => box.current && field.current && place(box.current, field.current, isAside);
    const listening = new AbortController();
    const { signal } = listening;
    box.current?.showPopover();
    follow();
    addEventListener("scroll", follow, { capture: true, signal });
    visualViewport?.addEventListener("resize", follow, { signal });
    return () => listening.abort();
  });
  useEffect(() => {
    document.getElementById(`${id}-${active}`)?.scrollIntoView({ block: "nearest" });
  }, [id, active]);
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only keeps the focus in the field
    <span
      ref={box}
      className="value-options small"
      data-aside={isAside}
      popover="manual"
      tabIndex={-1}
      onMouseDown={(event) => event.preventDefault()}
    >
      {message && (
        <span id={`${id}-message`} role="status" data-severity="error">
          <Isolated text={message} />
        </span>
      )}
      <span id={id} role="listbox" aria-label="Suggestions" hidden={options.length === 0}>
        {[...options.entries()].map(([number, { label, meaning, isCommand, take }]) => (
          // biome-ignore lint/a11y/useKeyWithClickEvents: the field takes the keys
          <span
            key={number}
            id={`${id}-${number}`}
            role="option"
            tabIndex={-1}
            aria-selected={number === active}
            data-command={isCommand}
            onClick={take}
          >
            <bdi>{label}</bdi> {meaning && <span className="muted">{meaning}</span>}
          </span>
        ))}
      </span>
    </span>
  );
}

/** Below the field or, if there is little room there, as when a phone's keyboard is up, above. */
function place(box: HTMLElement, field: HTMLElement, isAside: boolean): void {
  const { left, top, bottom } = field.getBoundingClientRect();
  const { offsetTop = 0, height = innerHeight } = visualViewport ?? {};
  const below = offsetTop + height - bottom - 2 * GAP;
  const above = top - offsetTop - 2 * GAP;
  const isBelow = isAside ? above < box.scrollHeight : below >= Math.min(above, ROOM_WANTED);
  box.style.setProperty("--room", `${isBelow ? below : above}px`);
  const widest = document.documentElement.clientWidth - box.offsetWidth - GAP;
  box.style.left = `${Math.max(GAP, Math.min(left, widest))}px`;
  box.style.top = `${isBelow ? bottom + GAP : top - GAP - box.offsetHeight}px`;
}
