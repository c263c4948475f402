/**
 * Keeps each `data-live` element as the server would now make it. The attribute may name another
 * page that has an element of the same id. Only what differs changes, so focus and scrolling stay.
 */

const EVERY_MS = 4000;
const STALE = "The connection is lost, so this page is not up to date. Trying again…";
const region = /** @type {?HTMLElement} */ (document.querySelector("[data-live]"));
let timer = 0;

/** @param {Node} shown @param {Node} wanted */
function patch(shown, wanted) {
  if (shown.isEqualNode(wanted)) return;
  const isSameShell = shown.cloneNode().isEqualNode(wanted.cloneNode());
  if (!isSameShell) return /** @type {ChildNode} */ (shown).replaceWith(wanted);
  const [ours, theirs] = [[...shown.childNodes], [...wanted.childNodes]];
  for (const [at, child] of theirs.entries()) {
    if (ours[at]) patch(ours[at], child);
    else shown.appendChild(child);
  }
  for (const extra of ours.slice(theirs.length)) extra.remove();
}

/** @param {HTMLElement} shown */
async function refresh(shown) {
  const response = await fetch(shown.dataset.live || location.href).catch(() => null);
  const text = await response?.text().catch(() => null);
  document.getElementById("connection")?.replaceChildren(text ? "" : STALE);
  if (!text || !(response?.ok || response?.status === 404)) return;
  const wanted = new DOMParser().parseFromString(text, "text/html").getElementById(shown.id);
  // Without it, the class or the reader's place in it has gone, and the page itself will say so.
  if (wanted) patch(shown, wanted);
  else location.reload();
}

/** @param {HTMLElement} shown @param {number} wait */
function refreshIn(shown, wait) {
  clearTimeout(timer);
  timer = setTimeout(async () => {
    if (document.hidden) return;
    await refresh(shown);
    refreshIn(shown, EVERY_MS);
  }, wait);
}

if (region) {
  refreshIn(region, EVERY_MS);
  document.addEventListener("visibilitychange", () => refreshIn(region, 0));
  addEventListener("online", () => refreshIn(region, 0));
}

// The newest work that anyone has begun is what the class is doing now.
const grid = document.querySelector(".grid-frame");
const begun = [...(grid?.querySelectorAll("td:not(.new)") ?? [])];
const edge = Math.max(...begun.map((cell) => cell.getBoundingClientRect().right));
if (begun.length) grid?.scrollBy(edge - grid.getBoundingClientRect().right, 0);
