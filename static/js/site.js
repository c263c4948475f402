/** What every page does: its menu closes on Escape, or when one goes elsewhere. */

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
