import { DraftEditorContext } from "../studio/draft/hooks";
import { openDraftEditor, type StudioData } from "../studio/opening/opening";
import { Studio } from "../studio/Studio";
import { bindPage } from "../studio/shell/page";
import { mount } from "./mount";

mount((data: StudioData) => {
  const draftEditor = openDraftEditor(data);
  bindPage(draftEditor);
  return (
    <DraftEditorContext value={draftEditor}>
      <Studio data={data} />
    </DraftEditorContext>
  );
});
