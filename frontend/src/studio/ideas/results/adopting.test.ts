import { afterEach, expect, test, vi } from "vitest";
import { POND } from "../../../testing/fortresses";
import { newDraft } from "../../draft/draft";
import { DraftEditor } from "../../draft/draftEditor";
import { DraftStorage } from "../../draft/draftStorage";
import { adoptWorld } from "./adopting";

afterEach(() => vi.unstubAllGlobals());

test("going back from a surprise keeps what another tab has done meanwhile", () => {
  const items = new Map<string, string>();
  vi.stubGlobal("localStorage", {
    getItem: (key: string) => items.get(key) ?? null,
    setItem: (key: string, value: string) => items.set(key, value),
  });
  const here = new DraftEditor(new DraftStorage(), newDraft(POND));
  here.keep();
  const there = new DraftEditor(new DraftStorage(), here.draft);
  adoptWorld(here, { ...POND, name: "Surprise" });
  there.set({ notes: "From the other tab" });

  here.state.notice?.offer?.take();
  here.set({ name: "Back" });

  expect(new DraftStorage().find(there.state.id)?.draft?.fortress).toMatchObject({
    name: "Back",
    notes: "From the other tab",
  });
});
