/** Writes each time in the reader's own zone, which the server does not know. */

/** @type {Intl.DateTimeFormatOptions} */
const STYLE = { dateStyle: "medium", timeStyle: "short" };

for (const time of document.querySelectorAll("time")) {
  time.textContent = new Date(time.dateTime).toLocaleString("en", STYLE);
}
