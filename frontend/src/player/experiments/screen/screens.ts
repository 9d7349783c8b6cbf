export { ExperimentDialog } from "./ExperimentDialog";
export { WatchedRun } from "./WatchedRun";
