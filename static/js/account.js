/** The account page, and the pages that answer its forms. */

// With this address, a reload does not send the form again.
history.replaceState(null, "", "/account");

// The tab may pass to another learner, who must not resume this one's practice.
addEventListener("submit", () => sessionStorage.clear());
