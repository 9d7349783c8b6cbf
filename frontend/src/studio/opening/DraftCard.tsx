import type { ReactNode, Ref } from "react";
import { StartingMap } from "../../board/StartingMap";
import { type Draft, hasUnappliedText } from "../draft/draft";
import "./drafts.css";

interface DraftCardProps {
  ref?: Ref<HTMLLIElement>;
  name: string;
  /** For its picture, if it is at hand. */
  draft?: Draft | null;
  /** After its name, such as when it was saved. */
  detail: string;
  /** On a line of its own. */
  remark?: ReactNode;
  /** Its buttons. */
  children: ReactNode;
}

export function DraftCard({ ref, name, draft, detail, remark, children }: DraftCardProps) {
  return (
    <li ref={ref} className="draft">
      <span className="screen" aria-hidden="true">
        {draft && <StartingMap fortress={draft.fortress} />}
      </span>
      <p>
        <bdi>{name}</bdi>{" "}
        <span className="muted small">
          {detail}
          {draft && hasUnappliedText(draft) && ", with text that is not on the board yet"}
        </span>
        {remark && <span className="remark small">{remark}</span>}
      </p>
      {children}
    </li>
  );
}

/** Empty for a draft whose time is lost. */
export function timeInWords(
  time: number | string,
  timeStyle: "short" | "medium" = "short",
): string {
  return time ? new Date(time).toLocaleString("en-GB", { dateStyle: "medium", timeStyle }) : "";
}
