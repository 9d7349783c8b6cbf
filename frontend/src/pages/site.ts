/** On every page. All of them read without it. */
import { bindDrawer } from "../site/drawer";
import { bindForms } from "../site/forms";
import { bindPreviews } from "../site/previews";
import { bindSignInLinks } from "../site/signIn";

bindForms();
bindSignInLinks();
bindDrawer();
bindPreviews();
