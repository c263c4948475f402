/** What every page does: it takes a double press as one, is never stale, and closes its menu. */

import "./presses.js";

// A page that the browser kept for Back would show things as they were.
addEventListener("pageshow", (event) => event.persisted && location.reload());

const menu = document.querySelector(".site-menu");

addEventListener("keydown", (event) => {
  if (event.key !== "Escape" || !menu.open) return;
  menu.open = false;
  menu.querySelector("summary").focus();
});

for (const elsewhere of ["click", "focusin"]) {
  addEventListener(elsewhere, (event) => {
    if (!menu.contains(event.target)) menu.open = false;
  });
}
