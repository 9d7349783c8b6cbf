import { createContext, use, useSyncExternalStore } from "react";
import { useStore } from "zustand";
import type { Entity, Fortress } from "../../api/types";
import type { AccountDrafts } from "../../drafts/accountDrafts";
import { remembered } from "../../model/remembered";
import { required } from "../../model/required";
import { Wording } from "../../model/wording";
import { Changes } from "../../ui/changes";
import type { DraftEditor, DraftState } from "./draftEditor";

export const DraftEditorContext = createContext<DraftEditor | null>(null);

export const useDraftEditor = (): DraftEditor => required(use(DraftEditorContext));

export function useDraftState<Slice>(select: (state: DraftState) => Slice): Slice {
  return useStore(useDraftEditor().store, select);
}

const NO_CHANGES = new Changes();

/** Null if signed out. It draws again whenever a draft's state changes. */
export function useAccountDrafts(): AccountDrafts | null {
  const { account } = useDraftEditor().storage;
  const { subscribe, getRevision } = account?.changes ?? NO_CHANGES;
  useSyncExternalStore(subscribe, getRevision);
  return account;
}

export const useFortress = (): Fortress => useDraftState(({ history }) => history.present.fortress);
export const useLevel = (): number => useDraftState(({ level }) => level);
export const useTyped = () => useDraftState(({ history }) => history.present.typed);

const wordingOf = remembered((cast: readonly Entity[]) => new Wording(cast));

export const useWording = (): Wording => wordingOf(useFortress().entities);
