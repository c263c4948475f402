/** In a test only the first answer counts, so a question that is opened again shows that one. */

import { pageData } from "../dom.js";

/** @typedef {{outcome: string, text: string}} Reply */

/** @type {{counted: Record<string, string>, results: Record<string, boolean>}} */
const { counted, results } = pageData("lesson");

/** @type {Map<string, Reply>} by the exercise's name */
export const countedReplies = new Map(
  Object.entries(counted).map(([name, text]) => [
    name,
    { outcome: results[name] ? "right" : "wrong", text },
  ]),
);
