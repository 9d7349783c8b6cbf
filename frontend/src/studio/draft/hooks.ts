import { createContext, use, useMemo } from "react";
import { useStore } from "zustand";
import type { Fortress } from "../../api/types";
import { required } from "../../model/required";
import { Wording } from "../../model/wording";
import type { DraftEditor, DraftState } from "./draftEditor";

export const DraftEditorContext = createContext<DraftEditor | null>(null);

export const useDraftEditor = (): DraftEditor => required(use(DraftEditorContext));

export function useDraftState<Slice>(select: (state: DraftState) => Slice): Slice {
  return useStore(useDraftEditor().store, select);
}

export const useFortress = (): Fortress => useDraftState(({ history }) => history.present.fortress);
export const useLevel = (): number => useDraftState(({ level }) => level);
export const useTyped = () => useDraftState(({ history }) => history.present.typed);

export function useWording(): Wording {
  const { entities } = useFortress();
  return useMemo(() => new Wording(entities), [entities]);
}
