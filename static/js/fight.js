// Choosing a fighter. The choice is in the page's address, so it outlasts updates and a reload, until the turn ends.
(() => {
  const panel = () => document.getElementById("fighter");
  let opener = null;

  async function choose(query) {
    const wanted = new URLSearchParams(query);
    const chosen = wanted.has("chosen");
    if (chosen) wanted.set("turn", document.querySelector("[data-turn]").dataset.turn);
    history.replaceState(null, "", location.pathname + (chosen ? `?${wanted}` : ""));
    panel()?.setAttribute("aria-busy", "true"); // Until the answer comes, its buttons are someone else's.
    await Live.reach(0);
    panel()?.removeAttribute("aria-busy");
    (chosen ? panel() : opener)?.focus();
  }

  document.addEventListener("click", (event) => {
    const link = event.target.closest("a[data-choose]");
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    if (link.search) opener = link;
    choose(link.search);
  });

  // Before keys.js, which gives Escape to a field or a menu that is open.
  document.addEventListener(
    "keydown",
    ({ key, target }) => {
      const typing = target.matches("textarea, select, input:not([type=radio], [type=checkbox])");
      const taken = typing || document.querySelector("dialog[open], .menu[open]");
      if (key === "Escape" && !taken && panel()?.matches(".chosen")) choose("");
    },
    true,
  );

  // Opening Modifiers must not push Attack out of sight. The event does not bubble.
  document.addEventListener(
    "toggle",
    ({ target }) => {
      if (target.matches(".turn .folded[open]")) {
        target.closest("form").querySelector(".send").scrollIntoView({ block: "nearest" });
        target.scrollIntoView({ block: "nearest" });
      }
    },
    true,
  );
})();
