import { type ReactNode, useId } from "react";
import type { Fortress } from "../../../api/types";
import { Preview } from "../../../board/Preview";
import { Button } from "../../../ui/controls/Button";
import { useLevel } from "../../draft/hooks";

interface OfferProps {
  fortress: Fortress;
  spotlight?: string;
  title: ReactNode;
  action: string;
  children?: ReactNode;
  onTake: () => void;
}

/** A running fortress, what there is to say of it, and the button that takes it. */
export function Offer({ fortress, spotlight, title, action, children, onTake }: OfferProps) {
  const titleId = useId();
  const level = useLevel();
  return (
    <li className="offer small">
      <Preview fortress={fortress} level={level} spotlight={spotlight} />
      <div className="offer-head">
        <h3 id={titleId}>{title}</h3>
        <Button className="chip" aria-describedby={titleId} onClick={onTake}>
          {action}
        </Button>
      </div>
      {children}
    </li>
  );
}
