import { createPortal } from "react-dom";
import { createRoot } from "react-dom/client";
import type { Fortress } from "../api/types";
import { Demo } from "../guide/Demo";
import { GuidedExperiment } from "../guide/GuidedExperiment";
import type { Grammar } from "../model/grammar";
import { required } from "../model/required";
import { Chooser } from "../ui/dialogs/Chooser";
import { ErrorBoundary } from "../ui/ErrorBoundary";
import { guardDoubleClicks } from "../ui/input/doubleClicks";
import { pageData } from "./data";

const { fortresses, grammar } = pageData<{
  fortresses: Record<string, Fortress>;
  grammar: Grammar;
}>();

guardDoubleClicks();
const demos = Array.from(document.querySelectorAll<HTMLElement>(".demo"), (place) => {
  const { editor = "", fortress = "" } = place.dataset;
  return createPortal(
    <Demo editor={editor} fortress={required(fortresses[fortress])} grammar={grammar} />,
    place,
    editor,
  );
});
const experiments = Array.from(document.querySelectorAll<HTMLElement>(".guided"), (place) => {
  const { fortress = "", design = "" } = place.dataset;
  return createPortal(
    <ErrorBoundary name="This experiment">
      <GuidedExperiment fortress={required(fortresses[fortress])} design={design} />
    </ErrorBoundary>,
    place,
    fortress,
  );
});
const host = document.createElement("div");
document.body.append(host);
createRoot(host).render(
  <>
    {demos}
    {experiments}
    <Chooser />
  </>,
);
