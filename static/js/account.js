/** The account page, and the pages that answer its forms. */

import { showRecoveryCode } from "./recovery_code.js";
import { forgetAll } from "./tab_memory.js";

// With this address, a reload does not send the form again.
history.replaceState(null, "", "/account");

// The tab may pass to another learner, who must not find this one's drafts.
for (const form of document.querySelectorAll("form[action$='/sign-out'], form[action$='/delete']"))
  form.addEventListener("submit", forgetAll);

showRecoveryCode();
