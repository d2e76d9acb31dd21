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

  // It stands on the offer of a reroll, or as much higher as leaves clear what he is likely to tap next.
  function place(card) {
    const { top, bottom, left, right } = card.getBoundingClientRect();
    const likely = [tapped, ...document.querySelectorAll("main :is(.btn-primary, .btn-next, .rerolls)")]
      .map((control) => control?.getBoundingClientRect())
      .filter((box) => box && box.left < right && box.right > left);
    const clear = (lift) => lift <= top && likely.every((box) => box.bottom <= top - lift || box.top >= bottom - lift);
    const lifts = [0, ...likely.map((box) => bottom - box.top + 6).filter((lift) => lift > 0)];
    card.style.top = `${-(lifts.sort((a, b) => a - b).find(clear) || 0)}px`;
  }

  // A prompt tells its own story, so the result waits for it, as it does for a dialog or a hidden tab.
  function show() {
    if (document.querySelector("section.waiting")) return putAway();
    if (!waiting || dialog.open || document.hidden) return;
    putAway();
    holder.append(waiting);
    place(waiting);
    waiting = null;
    timer = setTimeout(putAway, 7000 + 40 * holder.innerText.length);
  }

  document.addEventListener("live:updated", ({ detail: fresh }) => {
    const result = fresh.querySelector("#result");
    const now = facts(result);
    const same = now.digest === known.digest && [known.action, "0"].includes(now.action);
    if (!same) {
      // What is left after an undo is older, and no news.
      waiting = Number(now.entry) >= Number(known.entry) ? result?.content.firstElementChild : null;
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
