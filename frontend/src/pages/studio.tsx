import { DraftStorage } from "../studio/draft/draftStorage";
import { DraftEditorContext } from "../studio/draft/hooks";
import { openDraftEditor, type StudioData } from "../studio/opening/opening";
import { Studio } from "../studio/Studio";
import { bindPage } from "../studio/shell/page";
import { pageData } from "./data";
import { mount } from "./mount";

const { blank, accountDraft } = pageData<StudioData>();
const storage = DraftStorage.ofThisPage(blank);

function start() {
  mount((data: StudioData) => {
    const draftEditor = openDraftEditor(storage, data);
    bindPage(draftEditor);
    return (
      <DraftEditorContext value={draftEditor}>
        <Studio data={data} />
      </DraftEditorContext>
    );
  });
}

const fetching = accountDraft && storage.account?.fetchIfBehind(accountDraft);
if (fetching) void fetching.then(start);
else start();
