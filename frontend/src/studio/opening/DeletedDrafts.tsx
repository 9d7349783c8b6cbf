import { useCallback, useState } from "react";
import type { AccountDrafts } from "../../drafts/accountDrafts";
import type { DraftSummary } from "../../drafts/server";
import { Button } from "../../ui/controls/Button";
import { useAnswer } from "../../ui/hooks/useAnswer";
import { timeInWords } from "./DraftCard";

export function DeletedDrafts({ account }: { account: AccountDrafts }) {
  const deleted = useAnswer(useCallback(() => account.deleted(), [account]));
  return (
    <div className="form">
      <p className="muted small">Each can be brought back for 30 days, with its history.</p>
      {deleted === null && <p className="muted">Looking…</p>}
      {deleted instanceof Error && <p role="alert">{deleted.message}</p>}
      {Array.isArray(deleted) && (
        <ul className="form">
          {deleted.map((summary) => (
            <DeletedRow key={summary.id} account={account} summary={summary} />
          ))}
          {deleted.length === 0 && <li>You have deleted none in that time.</li>}
        </ul>
      )}
    </div>
  );
}

function DeletedRow({ account, summary }: { account: AccountDrafts; summary: DraftSummary }) {
  const { id, name, deleted_at } = summary;
  const [mode, setMode] = useState<"rest" | "erasing" | "done">("rest");
  const [said, setSaid] = useState("");

  async function attempt(work: Promise<void>, outcome: string) {
    try {
      await work;
      setMode("done");
      setSaid(outcome);
    } catch (failure) {
      setSaid((failure as Error).message);
    }
  }

  const button = (label: string, onClick: () => void) => (
    <Button className="chip" data-once onClick={onClick}>
      {label}
    </Button>
  );
  return (
    <li>
      <p>
        <bdi>{name || "Untitled"}</bdi>{" "}
        {mode !== "done" && (
          <span className="muted small">deleted {timeInWords(deleted_at ?? 0)}</span>
        )}
      </p>
      <p className="chips small">
        {mode !== "done" &&
          button("Bring back", () => attempt(account.bringBack(id), "It is among your drafts."))}
        {mode === "erasing"
          ? button("Keep it", () => setMode("rest"))
          : mode === "rest" && button("Erase", () => setMode("erasing"))}
        {mode === "erasing" &&
          button("Erase for good", () => attempt(account.erase(id), "It is erased."))}
        <output>{said}</output>
      </p>
    </li>
  );
}
