/** A form's answer takes the account page's address, so that a reload does not send the form again. */

history.replaceState(null, "", "/account");
