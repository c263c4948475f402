/**
 * Makes every button, link, form and shortcut safe to press twice. A press does nothing if
 *
 * - the page is being left, or a request from the same row of buttons is on its way; or
 * - it comes straight after a press in the same place, or of the same key, which either changed
 *   something for good, or turned something on or off, or has put something else under the finger.
 *
 * So a button that stays, and only shows things, can be pressed as fast as one likes.
 */

import { keep, kept } from "./tab_memory.js";

const STRAIGHT_AFTER_MS = 500;
const SAME_PLACE_PX = 30;
/** Browsers do not say when a download has begun, or when a page is not left after all. */
const DOWNLOAD_MS = 3000;
const LEAVING_MS = 10_000;
const FIELDS = "input, textarea, select, label";
const TOGGLES = "summary, [type=checkbox]";
const LAST_PRESS = "last press";

/** @typedef {{key: string} | {x: number, y: number}} Place */

/**
 * @typedef {object} Press
 * @property {Place} place
 * @property {number} at when it was made, or last answered
 * @property {boolean} isFinal whether it did something that must not be repeated by a slip
 * @property {number} requests how many of its requests are on their way
 * @property {Element} [control]
 * @property {?Element} [row]
 * @property {?string} [label]
 * @property {DOMRect} [box]
 */

/** @type {?Press} */
let last = null;
/** @type {Set<Press>} */
const unanswered = new Set();
let leavingSince = -Infinity;
/** @type {?{what: unknown, at: number}} */
let toggled = null;

/**
 * Begins a press, unless it is to do nothing.
 * @param {Place} place
 * @param {Element} [control]
 */
export function admitPress(place, control) {
  if (isSlip(place, control) || (control && mustWait(control))) return false;
  last = {
    place,
    control,
    at: Date.now(),
    isFinal: false,
    requests: 0,
    row: control?.parentElement,
    label: control?.textContent,
    box: control?.getBoundingClientRect(),
  };
  if (control?.matches(FIELDS)) last = null;
  return true;
}

/**
 * Whether something may be turned on or off, which a double press would only turn back.
 * @param {unknown} what
 */
export function admitToggle(what) {
  if (toggled && toggled.what === what && isWithin(toggled.at, STRAIGHT_AFTER_MS)) return false;
  toggled = { what, at: Date.now() };
  return true;
}

/** The press that is being answered has changed something, so a quick repeat is a slip. */
export function makePressFinal() {
  if (last && isLive(last)) last.isFinal = true;
}

/**
 * The press that led to this work is on its way until the work ends.
 * @template Result
 * @param {Promise<Result>} work
 */
export async function asPartOfPress(work) {
  const press = last;
  if (!press || !isLive(press)) return work;
  countRequests(press, 1);
  try {
    return await work;
  } finally {
    countRequests(press, -1);
  }
}

/** @param {Press} press @param {number} change */
function countRequests(press, change) {
  press.requests += change;
  press.at = Date.now();
  if (press.requests) unanswered.add(press);
  else unanswered.delete(press);
  if (press.control) press.control.ariaBusy = press.requests ? "true" : null;
}

/** @param {number} time @param {number} milliseconds */
function isWithin(time, milliseconds) {
  return Math.abs(Date.now() - time) < milliseconds;
}

/** @param {Press} press */
function isLive(press) {
  return press.requests > 0 || isWithin(press.at, STRAIGHT_AFTER_MS);
}

/** A plain link never waits: it is the way out of a page that is stuck. @param {Element} control */
function mustWait(control) {
  if (control.matches("a[download]"))
    return [...unanswered].some((press) => press.control === control);
  if (!control.matches("button")) return false;
  const isRowBusy = [...unanswered].some(
    (press) => press.control?.matches("button") && press.row === control.parentElement,
  );
  return isRowBusy || isWithin(leavingSince, LEAVING_MS);
}

/** @param {Place} place @param {Element} [control] */
function isSlip(place, control) {
  if (!last || !isLive(last)) return false;
  const isSameControl = Boolean(control) && control === last.control;
  if (!isSameControl && !isSamePlace(place, last.place)) return false;
  if (last.isFinal || last.control?.textContent !== last.label) return true;
  if (isSameControl) return false;
  return "key" in place ? control !== last.control : hasGivenWay(last);
}

/** @param {Place} one @param {Place} other */
function isSamePlace(one, other) {
  if ("key" in one) return "key" in other && one.key === other.key;
  return "x" in other && Math.hypot(one.x - other.x, one.y - other.y) <= SAME_PLACE_PX;
}

/** Whether what was pressed has since gone, moved away or been covered. @param {Press} press */
function hasGivenWay({ control, box }) {
  if (!control?.checkVisibility() || !box) return true;
  const cover = document.querySelector("dialog[open]");
  const isCovered = Boolean(cover) && !cover?.contains(control);
  return isCovered || !isSamePlace(box, control.getBoundingClientRect());
}

/** @param {Event} event */
function drop(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** A click made by a script is a shortcut's, and was admitted as a key. @param {MouseEvent} event */
function onClick(event) {
  const { target, detail, clientX: x, clientY: y } = event;
  if (!event.isTrusted || !(target instanceof Element)) return;
  const control = target.closest(`a, button, summary, ${FIELDS}`) ?? target;
  if (!admitPress(detail ? { x, y } : { key: "enter" }, control)) return drop(event);
  if (control.matches(TOGGLES) && !admitToggle(control)) return drop(event);
  if (control.matches("a[download]"))
    asPartOfPress(new Promise((resolve) => setTimeout(resolve, DOWNLOAD_MS)));
}

/** Any other key shows a new wish, and one that is held down never does. @param {KeyboardEvent} event */
function onKey({ key = "", repeat }) {
  if (key === "Escape") leavingSince = -Infinity;
  if (!last || key === "Shift") return;
  if (!isSamePlace({ key: key === " " ? "enter" : key.toLowerCase() }, last.place)) last = null;
  else if (repeat) last.at = Date.now();
}

function onLeaving() {
  leavingSince = Date.now();
}

/** The second tap may land on the next page. */
function handOver() {
  if (last && isWithin(last.at, LEAVING_MS))
    keep(LAST_PRESS, { place: last.place, at: Date.now(), isFinal: true, requests: 0 });
}

function takeOver() {
  last = kept(LAST_PRESS);
  keep(LAST_PRESS, null);
  unanswered.clear();
  leavingSince = -Infinity;
}

addEventListener("click", onClick, { capture: true });
addEventListener("keydown", onKey, { capture: true });
addEventListener("submit", (event) => event.defaultPrevented || onLeaving());
addEventListener("beforeunload", onLeaving);
addEventListener("pagehide", handOver);
addEventListener("pageshow", (event) => event.persisted && takeOver());
takeOver();
