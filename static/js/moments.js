// Shows a player each new result of his own for a few seconds. His next tap, wherever it lands, puts it away.
(() => {
  const holder = document.getElementById("moment");
  const dialog = document.getElementById("dialog");
  const facts = (result) => ({ entry: 0, ...result?.dataset });
  let known = facts(document.getElementById("result"));
  let waiting, timer, tapped;

  function putAway() {
    clearTimeout(timer);
    holder.replaceChildren();
  }

  function covers(control) {
    const [a, b] = [holder, control].map((each) => each.getBoundingClientRect());
    return a.top < b.bottom && b.top < a.bottom && a.left < b.right && b.left < a.right;
  }

  // It stands on the offer of a reroll, unless it would hide more there of what he is likely to tap next.
  function place() {
    const likely = [tapped, ...document.querySelectorAll("main :is(.btn-primary, .btn-next)")].filter(Boolean);
    const hidden = (aloft) => {
      holder.classList.toggle("aloft", aloft);
      return likely.filter(covers).length;
    };
    holder.classList.toggle("aloft", hidden(true) < hidden(false));
  }

  // A prompt tells its own story, so the result waits for it, as it does for a dialog or a hidden tab.
  function show() {
    if (document.querySelector("section.waiting")) return putAway();
    if (!waiting || dialog.open || document.hidden) return;
    putAway();
    holder.append(waiting);
    waiting = null;
    place();
    timer = setTimeout(putAway, 7000 + 40 * holder.innerText.length);
  }

  document.addEventListener("live:updated", ({ detail: fresh }) => {
    const result = fresh.querySelector("#result");
    const now = facts(result);
    const same = now.digest === known.digest && [known.action, "0"].includes(now.action);
    if (!same) {
      // What is left after an undo is older, and no news.
      waiting = Number(now.entry) >= Number(known.entry) ? result?.firstElementChild : null;
      putAway();
    }
    known = result ? now : { entry: known.entry };
    show();
  });

  document.addEventListener("click", ({ target }) => {
    if (!holder.contains(target) && !dialog.contains(target)) tapped = target.closest("main :is(a, button)");
    putAway();
  });
  document.addEventListener("keydown", ({ key }) => key === "Escape" && putAway());
  document.addEventListener("visibilitychange", show);
  dialog.addEventListener("close", show);
})();
