import { useState } from "react";
import { useDraftEditor } from "../draft/hooks";
import { PublishDialog, type PublishingProps } from "./PublishDialog";
import { UpdateDialog } from "./UpdateDialog";
import { useUpdatePreview } from "./useUpdatePreview";

/** A draft that has been published is offered as an update first, for as long as it can be one. */
export function PublishOrUpdate(props: PublishingProps) {
  const draftEditor = useDraftEditor();
  const [target, setTarget] = useState(props.unlisted ? null : draftEditor.state.published);
  const previewing = useUpdatePreview(target?.id);
  if (!target || previewing.barred)
    return <PublishDialog {...props} whyNew={previewing.barred} onUpdate={setTarget} />;
  return (
    <UpdateDialog
      target={target}
      previewing={previewing}
      onPublishAsNew={() => setTarget(null)}
      onClose={props.onClose}
    />
  );
}
