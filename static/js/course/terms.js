/** Opens a glossary term over the page. Without this script, its link goes to the glossary. */

import { el, openDialog } from "../dom.js";

for (const link of document.querySelectorAll("a.term")) {
  const meaning = document.getElementById(`term-${link.hash.slice(1)}`);
  link.setAttribute("aria-haspopup", "dialog");
  link.addEventListener("click", (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    const glossary = el("p", {}, el("a", { href: link.href }, "The whole glossary"));
    openDialog(meaning.dataset.name, meaning.content.cloneNode(true), glossary);
  });
}
