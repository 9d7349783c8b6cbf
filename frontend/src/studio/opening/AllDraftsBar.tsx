import { useState } from "react";
import { saveDraftsFile } from "../../drafts/draftsFile";
import { counted } from "../../model/wording";
import { Button } from "../../ui/controls/Button";
import { FileButton } from "../../ui/controls/FileButton";
import type { DraftStorage } from "../draft/draftStorage";
import { gatherDrafts, reopenDrafts, tallyInWords } from "./allDrafts";

interface AllDraftsBarProps {
  storage: DraftStorage;
  isEmpty: boolean;
  onChange: () => void;
}

const NO_ROOM = "This browser's storage is blocked or full, so some are not saved. Keep the file.";

export function AllDraftsBar({ storage, isEmpty, onChange }: AllDraftsBarProps) {
  const [said, setSaid] = useState("");
  const [withOlder, setWithOlder] = useState<File | null>(null);

  async function report(meanwhile: string, work: () => Promise<string>) {
    setWithOlder(null);
    setSaid(meanwhile);
    setSaid(await work().catch(({ message }: Error) => message));
    onChange();
  }

  const download = () =>
    report("Gathering them…", async () => {
      const { drafts, isWhole } = await gatherDrafts(storage);
      saveDraftsFile(drafts);
      const holds = `The file holds ${counted(drafts.length, "draft")}.`;
      return isWhole ? holds : `${holds} Any others in your account could not be fetched.`;
    });

  const reopen = (file: File, evenOlder = false) =>
    report("Reopening them…", async () => {
      const tally = await reopenDrafts(storage, file, evenOlder);
      await storage.account?.send();
      if (tally.older > 0) setWithOlder(file);
      return storage.hasUnsaved ? `${tallyInWords(tally)} ${NO_ROOM}` : tallyInWords(tally);
    });

  return (
    <>
      <Button className="chip" disabled={isEmpty} onClick={download}>
        Download all
      </Button>
      <FileButton className="chip" accept=".json,application/json" onFile={reopen}>
        Reopen from a file
      </FileButton>
      <output>
        {said}
        {withOlder && (
          <>
            {" "}
            <Button className="link" onClick={() => reopen(withOlder, true)}>
              Reopen older versions as copies
            </Button>
          </>
        )}
      </output>
    </>
  );
}
