/** The parts of the player that are fetched only once they are opened, so that a game starts soon. */

export { CommentDialog } from "./commenting/CommentDialog";
export { Breakpoints } from "./panels/Breakpoints";
export { Chart } from "./panels/Chart";
export { Settings } from "./panels/Settings";
export { ShareDialog } from "./sharing/ShareDialog";
export { Marks } from "./xray/Marks";
export { XRay } from "./xray/XRay";
