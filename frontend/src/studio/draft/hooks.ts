import { createContext, use } from "react";
import { useStore } from "zustand";
import type { Entity, Fortress } from "../../api/types";
import { remembered } from "../../model/remembered";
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

const wordingOf = remembered((cast: readonly Entity[]) => new Wording(cast));

export const useWording = (): Wording => wordingOf(useFortress().entities);
