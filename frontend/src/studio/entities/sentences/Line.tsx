import { type KeyboardEvent, type ReactNode, useEffect, useEffectEvent, useRef } from "react";
import { Button } from "../../../ui/controls/Button";
import { Isolated } from "../../../ui/Isolated";
import { useChecks } from "../../checks/checks";
import { Warning } from "../../checks/Warning";
import { useWording } from "../../draft/hooks";
import { Additions, LineSlots } from "./LineSlots";
import { NodeTools, RuleTools } from "./LineTools";
import type { LineEditor } from "./lineEditor";

interface LineProps {
  editor: LineEditor;
  isOpen: boolean;
  onOpen: () => void;
  onClose: () => void;
  /** It has been deleted. */
  onGone: () => void;
  children?: ReactNode;
}

/** A node's heading or a rule. It is plain words until it is pressed, and then its parts show. */
export function Line({ editor, isOpen, onOpen, onClose, onGone, children }: LineProps) {
  const wording = useWording();
  const { warnings } = useChecks();
  const { machine, address, line } = editor;
  const { kind, number } = address;
  const item = useFocusWithin(isOpen, line);
  const Tools = kind === "node" ? NodeTools : RuleTools;

  function onKeyDown(event: KeyboardEvent) {
    // From a field, the first Escape leaves only that.
    const isOwn = event.target instanceof HTMLButtonElement && !event.target.closest("dialog");
    if (!isOpen || event.key !== "Escape") return;
    if (isOwn) onClose();
    else if (document.activeElement === document.body) focusFirst(item.current);
  }

  return (
    <li
      ref={item}
      className={kind === "node" ? "node-line" : "rule-line"}
      data-line={`${kind} ${number}`}
      data-open={isOpen}
      onKeyDown={onKeyDown}
    >
      {isOpen ? (
        <>
          <LineSlots editor={editor} />
          <div className="chips">
            <Additions editor={editor} />
            <Tools editor={editor} onGone={onGone} />
            <Button className="chip push" onClick={onClose}>
              Done
            </Button>
          </div>
        </>
      ) : (
        <Button className="sentence" aria-expanded={false} data-once onClick={onOpen}>
          <span>
            <Isolated
              text={
                "action" in line
                  ? `While ${wording.node(machine.entity, number, "doing")}`
                  : wording.rule(machine.entity, line)
              }
            />
          </span>
          {kind === "node" && number === 0 && <span className="tag">start</span>}
        </Button>
      )}
      <Warning
        on={line}
        fixes={
          kind === "whenever" ? [] : machine.fixesFor({ kind, number }, warnings.on(line)?.code)
        }
      />
      {children}
    </li>
  );
}

/** Opening, closing or changing a line may remove the control that had the focus. */
function useFocusWithin(isOpen: boolean, line: unknown) {
  const item = useRef<HTMLLIElement>(null);
  const wasOpen = useRef(false);
  const settle = useEffectEvent((open: boolean, _line: unknown) => {
    const opens = open && !wasOpen.current;
    const isLost = (open || wasOpen.current) && document.activeElement === document.body;
    wasOpen.current = open;
    if (opens || (isLost && (open || !document.querySelector("[data-open=true]")))) {
      focusFirst(item.current);
    }
    if (opens) item.current?.scrollIntoView({ block: "nearest" });
  });
  useEffect(() => settle(isOpen, line), [isOpen, line]);
  return item;
}

function focusFirst(item: Element | null): void {
  item?.querySelector("button")?.focus({ preventScroll: true });
}
