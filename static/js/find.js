// Finding things: the search box, and a filter over any long list of names in a dialog.
// The box comes with the page, so that letters typed straight after "/" are never taken for keys.
window.Find = (() => {
  const LONG_LIST = 40;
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

  // The same as `fold` in campaigns/engine/text.py: no case, and no accents.
  const ACCENTS = /[\u0300-\u036f\u1ab0-\u1aff\u1dc0-\u1dff\ufe20-\ufe2f]/g;
  const PLAIN = {
    æ: "ae", œ: "oe", þ: "th", ø: "o", ł: "l", đ: "d", ð: "d", ħ: "h", ŧ: "t", ı: "i", ß: "ss", ς: "σ",
    "‘": "'", "’": "'", "ʼ": "'", "“": '"', "”": '"',
  };
  const fold = (text) => text.normalize("NFKD").toLowerCase().replace(ACCENTS, "").replace(/./g, (letter) => PLAIN[letter] ?? letter);

  function addFilter(list) {
    const box = Object.assign(document.createElement("input"), { type: "search", className: "form-control narrowing" });
    box.placeholder = `Type to narrow these ${list.querySelectorAll(".chip").length}`;
    box.setAttribute("aria-label", `Narrow the list: ${list.querySelector("legend").textContent}`);
    box.addEventListener("input", () => {
      const words = fold(box.value).split(/\s+/);
      for (const chip of list.querySelectorAll(".chip")) {
        const name = fold(chip.textContent);
        chip.hidden = !chip.control.checked && !words.every((word) => name.includes(word));
      }
    });
    // Enter picks the first match, and does not send the form.
    box.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || !box.value) return;
      event.preventDefault();
      list.querySelector(".chip:not([hidden]) input:not(:checked)")?.click();
      box.select();
    });
    list.before(box);
  }

  document.addEventListener("htmx:afterSettle", () => {
    for (const list of dialog.querySelectorAll(".chips:not(.narrowing + *)")) {
      if (list.querySelectorAll(".chip").length >= LONG_LIST) addFilter(list);
    }
  });
  return { fold };
})();
