import { show } from "./mount";
import { publishedPlayer } from "./player";
import { notePlay } from "./plays";
import { startOnRightRevision } from "./published";

startOnRightRevision((published) => {
  notePlay(published.id);
  show(publishedPlayer("play page", published));
});

// Someone who has watched a level of an older revision wants that level of the latest.
const latest = document.querySelector<HTMLAnchorElement>('.toolbar a[href$="/play"]');
latest?.addEventListener("click", () => {
  latest.hash = /\blevel=\d+/.exec(location.hash)?.[0] ?? "";
});
