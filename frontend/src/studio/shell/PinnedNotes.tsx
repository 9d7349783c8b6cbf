import { Notes } from "../../player/stage/Notes";
import { persistentStore } from "../../ui/browser/storage";
import { Button } from "../../ui/controls/Button";
import { useDraftState, useFortress } from "../draft/hooks";

const usePinning = persistentStore("notes", { pinned: false }, { pinned: [false, true] });

/** The maker's notes, such as a teacher's task, kept in sight above the editors. */
export function PinnedNotes() {
  const { pinned } = usePinning();
  const { notes } = useFortress();
  // The Play tab shows them anyway.
  const isPlaying = useDraftState(({ tab }) => tab === "Play");
  if (!pinned || isPlaying) return null;
  return (
    <section className="pinned-notes" aria-label="Pinned notes">
      <Notes notes={[notes || "There are no notes yet. Write them in the Fortress tab."]} />
    </section>
  );
}

export function PinButton() {
  const { pinned } = usePinning();
  return (
    <Button className="" onClick={() => usePinning.setState({ pinned: !pinned })}>
      {pinned ? "Unpin the notes" : "Pin the notes"}
    </Button>
  );
}
