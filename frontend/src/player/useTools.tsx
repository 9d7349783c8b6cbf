import { useAnswer } from "../ui/hooks/useAnswer";

const fetchTools = () => import("./tools");

export function useTools(wanted: boolean) {
  return useFetched(fetchTools, wanted);
}

/** Tools, once they are wanted and have come; or what to show if they cannot be fetched. */
export function useFetched<Tools>(fetch: () => Promise<Tools>, wanted: boolean) {
  const fetched = useAnswer(wanted ? fetch : null);
  if (!(fetched instanceof Error)) return { tools: fetched, failure: null };
  const failure = (
    <p role="alert" className="notice">
      That tool could not be fetched. Reload the page to try again.
    </p>
  );
  return { tools: null, failure };
}
