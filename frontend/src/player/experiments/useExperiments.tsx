import { useEffect, useState } from "react";
import { Button } from "../../ui/controls/Button";
import { ErrorBoundary } from "../../ui/ErrorBoundary";
import type { Playback } from "../playback/playback";
import { useFetched } from "../useTools";
import type { Surroundings } from "../venue";

const fetchScreens = () => import("./screen/screens");

/** The player's parts for experiments. All but the button are fetched only once they are wanted. */
export function useExperiments(playback: Playback, place: Surroundings, onWatch: () => void) {
  const [isOpen, setOpen] = useState(false);
  const { experimentLink, experimentRun, transport } = playback;
  const { tools, failure } = useFetched(fetchScreens, isOpen || experimentRun !== null);

  useEffect(() => {
    if (experimentLink) setOpen(true);
  }, [experimentLink]);
  useEffect(() => {
    if (isOpen && transport.running) transport.pause();
  }, [isOpen, transport]);

  function watch() {
    setOpen(false);
    onWatch();
  }

  return {
    button: (
      <Button title="Run it over many seeds and values" onClick={() => setOpen(true)}>
        Experiment
      </Button>
    ),
    watched: tools && <tools.WatchedRun playback={playback} onBack={() => setOpen(true)} />,
    failure,
    dialog: isOpen && tools && (
      <ErrorBoundary name="The experiment">
        <tools.ExperimentDialog
          playback={playback}
          {...place}
          onWatch={watch}
          onClose={() => setOpen(false)}
        />
      </ErrorBoundary>
    ),
  };
}
