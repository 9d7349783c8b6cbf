import { useMemo, useState } from "react";
import { saveEntity } from "../../../api/client";
import type { Entity, Fortress, Lesson } from "../../../api/types";
import { isPlayable } from "../../../model/machine";
import { required } from "../../../model/required";
import { labelOf } from "../../../model/wording";
import { Button } from "../../../ui/controls/Button";
import { useAccount } from "../../../ui/hooks/useAccount";
import { useDraftEditor, useFortress } from "../../draft/hooks";
import { adopt, type IdeaProps } from "../results/adopting";
import { MachineResult, percent } from "../results/MachineResult";
import { withLesson } from "./casting";

const NO_RIVAL = "It cannot join as a rival, since only the player can have one.";

export function Taught({
  lesson,
  learner,
  onDone,
}: IdeaProps & { lesson: Lesson; learner: Entity }) {
  const draftEditor = useDraftEditor();
  const draft = useFortress();
  const fortress = useMemo(
    () =>
      withLesson(
        draft,
        lesson.fortress,
        draft.entities.findIndex(({ glyph }) => glyph === learner.glyph),
      ),
    [draft, lesson, learner],
  );
  const { rivalry, rivalry_message, agreement, single_agreement: single } = lesson;
  const name = labelOf(learner);

  function take(changed: Fortress, glyph: string, message: string) {
    onDone();
    adopt(draftEditor, changed, glyph, message);
  }

  return (
    <MachineResult
      {...lesson}
      fortress={fortress}
      glyph={learner.glyph}
      figures={[
        ["Moves the same way as you did:", agreement, percent(agreement)],
        [`The best single action, ${lesson.single_action}:`, single, percent(single)],
      ]}
      most={1}
      footnote={isPlayable(learner) ? rivalry_message : NO_RIVAL}
    >
      <Button
        className="button primary"
        onClick={() =>
          take(fortress, learner.glyph, `${name} now moves by the rules that it learned.`)
        }
      >
        {isPlayable(learner) ? "Replace the player" : "Keep these rules"}
      </Button>
      {rivalry && isPlayable(learner) && (
        <Button
          onClick={() =>
            take(rivalry, required(rivalry.entities.at(-1)).glyph, `${name} has a rival.`)
          }
        >
          Join as a rival
        </Button>
      )}
      <ToBackpack fortress={fortress} glyph={learner.glyph} />
    </MachineResult>
  );
}

function ToBackpack({ fortress, glyph }: { fortress: Fortress; glyph: string }) {
  const account = useAccount();
  const [saving, setSaving] = useState<"no" | "now" | "done" | Error>("no");
  if (account === null) {
    // In another tab, since leaving this one would lose the lesson.
    return (
      <p className="muted">
        <a href="/sign-in" target="_blank" rel="noreferrer">
          Sign in
        </a>{" "}
        to put it in your backpack.
      </p>
    );
  }
  function save() {
    setSaving("now");
    saveEntity(fortress, glyph).then(() => setSaving("done"), setSaving);
  }
  return (
    <>
      <Button disabled={saving === "now" || saving === "done"} onClick={save}>
        {saving === "done" ? "In your backpack" : "Put in my backpack"}
      </Button>
      {saving instanceof Error && (
        <p role="alert" data-severity="error">
          {saving.message}
        </p>
      )}
    </>
  );
}
