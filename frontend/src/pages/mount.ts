import type { ReactNode } from "react";
import { flushSync } from "react-dom";
import { createRoot } from "react-dom/client";
import { required } from "../model/required";
import { pageData } from "./data";

/** Put a tool on its page, given the data that the server wrote there. */
export function mount<Data>(tool: (data: Data) => ReactNode): void {
  show(tool(pageData()));
}

export function show(tool: ReactNode): void {
  const root = createRoot(required(document.getElementById("tool")));
  // At once, so that keys work by the time that the page has loaded.
  flushSync(() => root.render(tool));
}
