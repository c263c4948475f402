/** What the review pages share: the buttons that start a side game, share or deal on, and local dates. */

import { post } from "../api.js";
import { announce, el, openDialog } from "../dom.js";

/**
 * Any failure is said beside the button.
 * @param {string} selector
 * @param {(button: HTMLElement) => any} act
 */
export function onPress(selector, act) {
  for (const button of document.querySelectorAll(selector)) {
    button.addEventListener("click", async () => {
      try {
        await act(button);
      } catch (error) {
        if (error.status === undefined) reportError(error);
        sayBeside(button, error.message);
      }
    });
  }
}

/** @param {HTMLElement} button @param {string} text */
export function sayBeside(button, text) {
  document.getElementById("button-note")?.remove();
  button.parentElement.after(el("p", { id: "button-note", class: "notice warn" }, text));
  announce(text);
}

/** @param {string} path */
function offerLink(path) {
  const link = el("input", { readonly: true, value: new URL(path, location.href).href, "aria-label": "The link" });
  const status = el("span", { role: "status" });
  const copy = async () => {
    link.select();
    try {
      await navigator.clipboard.writeText(link.value);
      status.textContent = "Copied.";
    } catch {
      status.textContent = "The link is selected. Copy it from there.";
    }
  };
  const isLocal = ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
  openDialog(
    "Share",
    el("p", {}, "Anyone with this link can try the same cards. It holds nothing else about you."),
    link,
    el("div", { class: "row" }, el("button", { class: "button primary", type: "button", onclick: copy }, "Copy the link"), status),
    isLocal && el("p", { class: "muted" }, "This site runs on your own computer, so a friend needs Hearts Tutor running on theirs."),
  );
}

onPress("[data-share]", (button) => offerLink(button.dataset.share));

onPress("[data-start]", async ({ dataset }) => {
  const game = await post(dataset.start, { turn: Number(dataset.turn ?? 0) });
  location.assign(game.url);
});

onPress("[data-next]", async ({ dataset }) => {
  try {
    await post(`/api/games/${dataset.next}/next`, { version: Number(dataset.version) });
  } catch (error) {
    if (error.code !== "stale_version") throw error;
  }
  location.assign(`/games/${dataset.next}`);
});
