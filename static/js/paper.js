/** The buttons above a page that is to be printed. */

document.getElementById("print")?.addEventListener("click", () => print());

// A deal is reached from several pages, so its way back is the way that was come.
document.getElementById("back")?.addEventListener("click", (event) => {
  if (!document.referrer.startsWith(`${location.origin}/`) || history.length < 2) return;
  event.preventDefault();
  history.back();
});
