import { createContext, use, useMemo } from "react";
import { useStore } from "zustand";
import type { Fortress } from "../../api/types";
import { present } from "../../model/present";
import { Wording } from "../../model/wording";
import type { Desk, DeskState } from "./desk";

export const DeskContext = createContext<Desk | null>(null);

export const useDesk = (): Desk => present(use(DeskContext));

export function useDeskState<Slice>(select: (state: DeskState) => Slice): Slice {
  return useStore(useDesk().store, select);
}

export const useFortress = (): Fortress => useDeskState(({ history }) => history.present.fortress);
export const useTyped = () => useDeskState(({ history }) => history.present.typed);

export function useWording(): Wording {
  const { entities } = useFortress();
  return useMemo(() => new Wording(entities), [entities]);
}
