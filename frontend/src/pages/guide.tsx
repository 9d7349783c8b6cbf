import { createPortal } from "react-dom";
import { createRoot } from "react-dom/client";
import type { Fortress } from "../api/types";
import { Demo } from "../guide/Demo";
import { present } from "../model/present";
import type { Grammar } from "../studio/text/completion";
import { Chooser } from "../ui/Chooser";
import { guardDoubleClicks } from "../ui/doubleClicks";
import { pageData } from "./data";

const { fortresses, grammar } = pageData<{
  fortresses: Record<string, Fortress>;
  grammar: Grammar;
}>();

guardDoubleClicks();
const demos = Array.from(document.querySelectorAll<HTMLElement>(".demo"), (place) => {
  const { editor = "", fortress = "" } = place.dataset;
  return createPortal(
    <Demo editor={editor} fortress={present(fortresses[fortress])} grammar={grammar} />,
    place,
    editor,
  );
});
createRoot(document.body.appendChild(document.createElement("div"))).render(
  <>
    {demos}
    <Chooser />
  </>,
);
