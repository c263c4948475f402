/** The row of buttons under the coach. A button that stays keeps its element, and so its focus. */

import { cardText } from "../cards.js";
import { el, fill } from "../dom.js";
import { admitPress } from "../presses.js";

/**
 * @typedef {object} Action
 * @property {string} label
 * @property {() => void} [onClick]
 * @property {string} [href] makes it a link
 * @property {string} [key] its shortcut
 * @property {boolean} [primary]
 * @property {boolean} [disabled]
 * @property {boolean} [pressed]
 * @property {string} [className]
 */

export class Actions {
  element = el("div", { class: "actions" });
  /** @type {Map<HTMLElement, Action>} */
  #actions = new Map();

  /** @param {(Action | false | null)[]} wanted */
  set(wanted) {
    const before = [...this.#actions];
    const kept = (action) =>
      before.find(([, old]) => old.label === action.label && old.href === action.href)?.[0];
    const actions = wanted.filter(Boolean);
    this.#actions = new Map(
      actions.map((action) => [kept(action) ?? this.#button(action), action]),
    );
    for (const [button, action] of this.#actions) {
      button.className = `button ${action.primary ? "primary" : ""} ${action.className ?? ""}`;
      button.ariaDisabled = action.disabled ? "true" : null;
      button.ariaPressed = action.pressed?.toString() ?? null;
      button.ariaKeyShortcuts = action.key ?? null;
    }
    const buttons = [...this.#actions.keys()];
    if (buttons.length === before.length && buttons.every((button, at) => button === before[at][0]))
      return;
    const focused = buttons.find((button) => button === document.activeElement);
    fill(this.element, buttons);
    focused?.focus({ preventScroll: true });
  }

  get all() {
    return [...this.#actions.values()];
  }

  get primary() {
    return this.element.querySelector(".primary");
  }

  /** @param {string} key @returns {boolean} whether a button has that shortcut */
  press(key) {
    const [button, action] = [...this.#actions].find(([, each]) => each.key === key) ?? [];
    if (button && !action.disabled && admitPress({ key }, button)) button.click();
    return Boolean(button);
  }

  /** @param {Action} action */
  #button({ label, href }) {
    const onclick = () => {
      const action = this.#actions.get(button);
      if (action && !action.disabled) action.onClick?.();
    };
    const kind = href ? { href } : { type: "button" };
    const button = el(href ? "a" : "button", { ...kind, onclick }, el("span", {}, cardText(label)));
    return button;
  }
}
