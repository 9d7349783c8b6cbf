import { useAnswer } from "../ui/hooks/useAnswer";

const fetchTools = () => import("./tools");

/** The tools, once they are wanted and have come; or what to show if they cannot be fetched. */
export function useTools(wanted: boolean) {
  const fetched = useAnswer(wanted ? fetchTools : null);
  if (!(fetched instanceof Error)) return { tools: fetched, failure: null };
  const failure = (
    <p role="alert" className="notice">
      That tool could not be fetched. Reload the page to try again.
    </p>
  );
  return { tools: null, failure };
}
