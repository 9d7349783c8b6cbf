import { type CSSProperties, type ReactNode, useId, useLayoutEffect, useRef } from "react";
import { Button } from "../controls/Button";
import { ErrorBoundary } from "../ErrorBoundary";
import { leaveToInputMethod } from "../input/keys";
import "./dialogs.css";

interface DialogProps {
  title: string;
  className?: string;
  style?: CSSProperties;
  children: ReactNode;
  onClose: () => void;
}

/** Modal for as long as it is rendered. It opens on its `data-first` element, if it has one. */
export function Dialog({ title, className = "", style, children, onClose }: DialogProps) {
  const element = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    dialog?.querySelector<HTMLElement>("[data-first]")?.focus();
    // Closing gives the focus back, which removing alone would not.
    return () => dialog?.close();
  }, []);
  return (
    <dialog
      ref={element}
      className={`panel ${className}`}
      style={style}
      aria-labelledby={titleId}
      closedby="any"
      // A file picker's cancel bubbles up to here too.
      onCancel={({ target, currentTarget }) => {
        if (target === currentTarget) onClose();
      }}
      onKeyDown={({ nativeEvent }) => leaveToInputMethod(nativeEvent)}
    >
      <header>
        <h2 id={titleId}>{title}</h2>
        <Button className="quiet" aria-label="Close" onClick={onClose}>
          ✕
        </Button>
      </header>
      <ErrorBoundary name="This dialog">{children}</ErrorBoundary>
    </dialog>
  );
}
