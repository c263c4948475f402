/** The last step of a lesson or a unit's test: a celebration if it is earned, or what is left. */

import { announce, el, fill } from "../dom.js";
import { counted } from "../words.js";

/**
 * @typedef {object} Standing
 * @property {{name: string}[]} exercises
 * @property {Record<string, boolean>} results of the exercises that are done
 * @property {number} needed how many must be right
 */

/** @param {Standing} lesson */
export function showFinish({ exercises, results, needed }) {
  const banner = document.getElementById("finish");
  if (!banner) return;
  const open = exercises.flatMap(({ name }, at) => (name in results ? [] : [at + 1]));
  banner.hidden = open.length > 0 || Object.values(results).filter(Boolean).length < needed;
  if (!banner.hidden) announce(banner.querySelector("h2")?.textContent ?? "");
  const reminder = document.getElementById("left-to-do");
  if (!reminder) return;
  reminder.hidden = open.length === 0;
  const link = el(
    "a",
    { class: "button small", href: `#step-${open[0]}` },
    `Go to step ${open[0]}`,
  );
  fill(reminder, `${counted(open.length, "step")} still to do in this lesson. `, link);
}
