// Offers names for what is being typed: an entry in a list of them, or a [[link]]. Any other text stays as it is.
(() => {
  const MOST = 6;
  const plain = (text) => text.normalize("NFD").replace(/[\u0300-\u036f]/g, "").toLowerCase().trim();
  const make = (tag, properties) => Object.assign(document.createElement(tag), properties);
  const listOf = (box) => box.parentNode.querySelector(".completions");

  // Each choice replaces the text from `start` to `end`.
  function offer(box, choices, start, end) {
    if (!listOf(box)) box.after(make("div", { className: "completions" }));
    const list = listOf(box);
    Object.assign(list, { textContent: "", caret: box.selectionStart });
    for (const { name, kind, text } of choices) {
      const button = make("button", { type: "button", className: "btn btn-sm btn-quiet", textContent: name });
      if (kind) button.append(" ", make("small", { className: "muted", textContent: kind }));
      button.addEventListener("click", () => {
        box.setRangeText(text || name, start, end, "end");
        box.focus();
        box.dispatchEvent(new Event("input", { bubbles: true }));
        list.textContent = "";
      });
      list.append(button);
    }
  }

  function offerNames(box, before) {
    const typed = before.split(/[,;\n]/).pop().replace(/^\s+/, "");
    const wanted = plain(typed);
    const names = wanted.length < 2 ? [] : JSON.parse(box.dataset.names).filter((name) => name !== typed && ` ${plain(name)}`.includes(` ${wanted}`));
    const best = names.sort((a, b) => a.length - b.length).slice(0, MOST);
    offer(box, best.map((name) => ({ name })), before.length - typed.length, before.length);
  }

  async function offerLinks(box, before) {
    const [value, open] = [box.value, /\[\[([^[\]\n]{0,120})$/.exec(before)];
    offer(box, []);
    if (!open) return;
    const reply = await fetch(`${box.dataset.links}?words=${encodeURIComponent(open[1])}`).then((r) => r.json()).catch(() => null);
    if (!reply || box.value !== value) return;
    const rest = /^([^[\]\n]*\]\])?/.exec(value.slice(before.length))[0];
    offer(box, reply.names.map((each) => ({ ...each, text: `${each.name}]]` })), open.index + 2, before.length + rest.length);
  }

  document.addEventListener("input", ({ target: box }) => {
    const complete = box.matches("[data-names]") ? offerNames : box.matches("[data-links]") && offerLinks;
    if (complete) complete(box, box.value.slice(0, box.selectionStart));
  });

  // Enter takes the first link on offer. Tab reaches the others.
  document.addEventListener("keydown", (event) => {
    const box = event.target;
    const list = event.key === "Enter" && !event.isComposing && box.matches("[data-links]") && listOf(box);
    if (!list || !list.firstChild || list.caret !== box.selectionStart) return;
    event.preventDefault();
    list.firstChild.click();
  });
})();
