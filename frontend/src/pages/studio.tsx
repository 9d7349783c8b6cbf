import { DeskContext } from "../studio/draft/hooks";
import { openDesk, type Supplies } from "../studio/draft/opening";
import { bindPage } from "../studio/page";
import { Studio } from "../studio/Studio";
import { mount } from "./mount";

mount((supplies: Supplies) => {
  const desk = openDesk(supplies);
  bindPage(desk);
  return (
    <DeskContext value={desk}>
      <Studio supplies={supplies} />
    </DeskContext>
  );
});
