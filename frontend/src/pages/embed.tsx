import { show } from "./mount";
import { publishedPlayer } from "./player";
import { notePlay } from "./plays";
import { startOnRightRevision } from "./published";

startOnRightRevision((published) => {
  notePlay(published.id);
  show(publishedPlayer("embed", published));
});
