import { Options } from "../../../ui/controls/Options";
import { useChecks } from "../../checks/checks";
import { useDraftEditor, useDraftState, useFortress } from "../../draft/hooks";
import { Nameplate } from "../../widgets/EntityPortrait";

/** Chooses the open entity. */
export function EntityPicker() {
  const draftEditor = useDraftEditor();
  const { entities } = useFortress();
  const { warnings } = useChecks();
  const open = useDraftState(({ entity }) => entity);
  const options = entities.map((entity, number) => {
    const content = (
      <>
        <Nameplate entity={entity} number={number} />
        {warnings.within(entity) > 0 && (
          <span role="img" aria-label="has warnings" data-severity="warning">
            ⚠
          </span>
        )}
      </>
    );
    return [number, content] as const;
  });
  return (
    <Options
      label="Entity"
      className="roster"
      options={options}
      chosen={open}
      onChoose={(entity) => draftEditor.show({ entity })}
    />
  );
}
