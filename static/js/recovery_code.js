/** A new recovery code waits in this tab until its owner says that it is written down. */

import { keep, kept } from "./tab_memory.js";

const WAITING = "recovery code";

export function showRecoveryCode() {
  const panel = document.getElementById("recovery");
  const code = document.getElementById("recovery-code");
  if (!panel || !code) return;
  const { owner } = panel.dataset;
  if (code.textContent) keep(WAITING, { owner, code: code.textContent });
  const waiting = kept(WAITING);
  if (waiting?.owner === owner) {
    code.textContent = waiting.code;
    panel.hidden = false;
  }
  panel.querySelector("a")?.addEventListener("click", () => keep(WAITING, null));
}
