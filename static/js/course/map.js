/** Opens the map at the learner's next step, unless they asked for a unit or are coming back. */

const next = document.querySelector(".stop.next");
const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (
  performance.getEntriesByType("navigation")
);
const isOffScreen = next && next.getBoundingClientRect().bottom > innerHeight;

if (isOffScreen && !location.hash && arrival?.type !== "back_forward") {
  next.scrollIntoView({ block: "center" });
}
