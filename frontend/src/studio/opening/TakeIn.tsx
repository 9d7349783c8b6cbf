import { useState } from "react";
import { Button } from "../../ui/controls/Button";
import { DraftStorage, type Entry } from "../draft/draftStorage";
import { unsentInWords } from "../shell/SaveStatus";
import { DraftCard, timeInWords } from "./DraftCard";
import { decline } from "./signedOutDrafts";

/** What the server writes into the page. */
export interface ClaimData {
  back: string;
  /** Whether the page also lists published work. */
  published: boolean;
}

/** Offers this browser's signed-out drafts to the account, and leads on. */
export function TakeIn({ storage, back, published }: ClaimData & { storage: DraftStorage }) {
  const [signedOut] = useState(() => new DraftStorage());
  const [entries] = useState(() => signedOut.list().filter(({ draft }) => draft));
  // What became of each, by its id.
  const [outcomes, setOutcomes] = useState<Record<string, string>>({});
  const left = entries.filter(({ id }) => !Object.hasOwn(outcomes, id));
  const them = entries.length === 1 ? "it" : "them";

  /** Returns whether the account now holds them all. */
  async function takeIn(chosen: readonly Entry[]): Promise<boolean> {
    // The oldest first, so that they keep their order.
    const taken = chosen.toReversed().map(({ id }) => [id, storage.takeIn(signedOut, id)] as const);
    const report = (outcome: (idHere: string | null) => string) => {
      const news = Object.fromEntries(taken.map(([id, idHere]) => [id, outcome(idHere)]));
      setOutcomes((before) => ({ ...before, ...news }));
    };
    report(() => "Saving…");
    const isSafe = await storage.account?.flush();
    report(outcomeOf);
    return isSafe === true;
  }

  function outcomeOf(id: string | null): string {
    if (id === null || !storage.account) return "It is no longer in this browser.";
    const unsent = unsentInWords(storage.account.stateOf(id), storage.isSaved(id));
    return unsent ?? "It is in your account.";
  }

  async function takeAll() {
    if ((await takeIn(left)) && !published) location.replace(back);
  }

  return (
    <div className="form">
      {entries.length === 0 && !published && (
        <p className="muted">This browser holds no signed-out work.</p>
      )}
      {entries.length > 0 && (
        <>
          <p className="muted">
            Someone made {entries.length === 1 ? "this draft" : "these drafts"} here while signed
            out. What you take in moves to your account. The rest stays in this browser, and the
            studio's Drafts leads back to {them}.
          </p>
          <ul className="form">
            {entries.map((entry) => (
              <DraftCard
                key={entry.id}
                name={entry.name}
                draft={entry.draft}
                detail={timeInWords(entry.savedAt)}
              >
                <p className="chips small">
                  {left.includes(entry) && entries.length > 1 && (
                    <Button
                      className="chip"
                      aria-label={`Take in ${entry.name}`}
                      data-once
                      onClick={() => takeIn([entry])}
                    >
                      Take in
                    </Button>
                  )}
                  <output>{left.includes(entry) ? "" : outcomes[entry.id]}</output>
                </p>
              </DraftCard>
            ))}
          </ul>
        </>
      )}
      <p className="chips">
        {left.length > 0 && (
          <Button className="button primary" onClick={takeAll}>
            {entries.length === 1 ? "Take it in" : "Take all in"}
          </Button>
        )}
        <a
          className={left.length > 0 ? "button" : "button primary"}
          href={back}
          onClick={() => left.length > 0 && decline(left)}
        >
          {left.length > 0 ? "Continue without" : "Continue"}
        </a>
      </p>
    </div>
  );
}
