/** On every page. All of them read without it. */
import { bindDrawer } from "../site/drawer";
import { bindForms } from "../site/forms";
import { bindInbox } from "../site/inbox";
import { bindKeptFields } from "../site/keptFields";
import { showOutcome } from "../site/outcome";
import { guardTabs } from "../site/people/tabs";
import { bindPreviews } from "../site/previews";
import { bindSignInLinks } from "../site/signIn";
import { sendUnsentDrafts } from "../site/unsentDrafts";
import { guardDoubleClicks } from "../ui/input/doubleClicks";

// Not on a tool's page: in a game, quick presses on neighbouring keys are all meant.
if (document.querySelector("main.page")) guardDoubleClicks();
guardTabs();
bindForms();
bindKeptFields();
bindSignInLinks();
bindDrawer();
bindInbox();
bindPreviews();
showOutcome();
void sendUnsentDrafts();
