// The search box. It comes with the page, so that letters typed straight after "/" are never taken for keys.
(() => {
  const dialog = document.getElementById("dialog");

  document.addEventListener("click", ({ target }) => {
    if (target.closest(".finder a")) dialog.close(); // A link to a row of this page loads nothing.
    if (!target.closest("[data-find]")) return;
    Desk.open([document.importNode(document.getElementById("find-box").content, true)]);
    htmx.process(dialog);
  });

  document.addEventListener("keydown", (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const stops = [...(event.target.closest(".finder")?.querySelectorAll("[name=words], a") ?? [])];
    if (step && stops.length) {
      event.preventDefault();
      stops.at((stops.indexOf(event.target) + step) % stops.length).focus();
    } else if (event.key === "Backspace" || (event.key.length === 1 && !event.ctrlKey && !event.metaKey)) {
      stops[0]?.focus();
    }
  });
})();
