/** Requests to our own server, with the CSRF token, and patience when it is busy or away. */

import { asPartOfPress, makePressFinal } from "./presses.js";

const OFFLINE = "The connection is lost.";
const REQUEST_LIMIT_MS = 180_000;
const SLOW_MS = 1500;
const BUSY_TRIES = 90;
const LONGEST_WAIT_S = 5;
const PROXY_FAILURES = [502, 503, 504];

export class ApiError extends Error {
  /** @param {number} status 0 for no connection @param {string} code @param {string} message */
  constructor(status, code, message) {
    super(message);
    this.status = status;
    this.code = code;
  }
}

/** Fetched at the first POST, so that a page that is only read sets no cookie. */
let csrfToken = "";
let tokenOnItsWay = null;
/** @type {?Promise<void>} */
let watch = null;

/**
 * Reading is harmless, so it is tried again until the connection is back.
 * @param {string} url
 */
export function get(url) {
  return asPartOfPress(untilAnswered(url));
}

/** @param {string} url */
async function untilAnswered(url) {
  for (let tries = 1; ; tries += 1) {
    try {
      return await patiently(url, {});
    } catch (error) {
      if (error.status !== 0) throw error;
      showBanner(`${OFFLINE} Trying again…`);
      await wait(Math.min(tries, LONGEST_WAIT_S));
    }
  }
}

/**
 * A POST that got no answer may have arrived, so it is never sent again unasked.
 * @param {string} url
 * @param {object} [body]
 */
export function post(url, body = {}) {
  makePressFinal();
  return consult(url, body);
}

/**
 * A POST that changes nothing.
 * @param {string} url
 * @param {object} body
 */
export function consult(url, body) {
  return asPartOfPress(postWithToken(url, body));
}

/** Fetches the token ahead, so that a POST can still be sent as the page closes. */
export function prepareToPost() {
  if (!csrfToken) fetchToken().catch(() => {});
}

/** Two at once would give a new visitor two cookies. */
function fetchToken() {
  return (tokenOnItsWay ??= patiently("/api/session", {})
    .then((session) => (csrfToken = session.csrf_token))
    .finally(() => (tokenOnItsWay = null)));
}

/** @param {string} url @param {object} body */
async function postWithToken(url, body) {
  const send = async () => {
    if (!csrfToken) await fetchToken();
    return patiently(url, {
      method: "POST",
      keepalive: true,
      headers: { "Content-Type": "application/json", "X-CSRFToken": csrfToken },
      body: JSON.stringify(body),
    });
  };
  try {
    return await send();
  } catch (error) {
    if (error.status === 0) reconnection();
    if (error.code !== "csrf_failed") throw error;
    csrfToken = "";
    return send();
  }
}

/** Ends, and takes the banner down, once the server answers again. */
export function reconnection() {
  const end = () => {
    watch = null;
  };
  return (watch ??= untilAnswered("/healthz").then(end, end));
}

/** Waits out "come back later" answers. @param {string} url @param {RequestInit} request */
async function patiently(url, request) {
  for (let tries = 1; ; tries += 1) {
    const { response, answer } = await once(url, request);
    const seconds = Number(response.headers.get("Retry-After"));
    const error = answer?.error ?? {
      code: "server_error",
      message: "Something went wrong on the server. Please try again.",
    };
    if (response.status !== 503 || !seconds || tries === BUSY_TRIES) {
      showBanner("");
      if (response.ok && answer) return answer;
      throw new ApiError(response.status, error.code, error.message);
    }
    showBanner(error.message);
    await wait(Math.min(seconds, LONGEST_WAIT_S));
  }
}

/** @param {string} url @param {RequestInit} request */
async function once(url, request) {
  const waiting = { isOver: false };
  const timer = setTimeout(() => explainWait(waiting), SLOW_MS);
  try {
    const response = await fetch(url, {
      ...request,
      signal: AbortSignal.timeout(REQUEST_LIMIT_MS),
    });
    const answer = await response.json().catch(() => null);
    if (answer?.error || !PROXY_FAILURES.includes(response.status)) return { response, answer };
  } catch {
    // Reported below, as is a proxy that cannot reach the server.
  } finally {
    waiting.isOver = true;
    clearTimeout(timer);
  }
  showBanner(OFFLINE);
  throw new ApiError(0, "offline", `${OFFLINE} Please try again in a moment.`);
}

/** @param {{isOver: boolean}} waiting */
async function explainWait(waiting) {
  showBanner("Waiting for an answer…");
  const health = await fetch("/healthz")
    .then((response) => response.json())
    .catch(() => null);
  if (waiting.isOver || health?.advisor !== false) return;
  showBanner("The coach is warming up. This can take a minute, the first time only.");
}

/** Ends early when the browser is online again. @param {number} seconds */
function wait(seconds) {
  return new Promise((resolve) => {
    addEventListener("online", resolve, { once: true });
    setTimeout(resolve, seconds * 1000);
  });
}

/** @param {string} text */
function showBanner(text) {
  const banner = document.getElementById("connection");
  if (banner.textContent !== text) banner.textContent = text;
}
