// Nobody scrolls the shared screen, so a handout that overflows it is set in pages, which turn by themselves.
(() => {
  const PAGE_MS = 60000;
  const KEYS = { ArrowRight: 1, PageDown: 1, ArrowLeft: -1, PageUp: -1 };
  let showing, page, timer;

  // An update takes the class and the label away, so this follows each.
  function lay() {
    const handout = document.querySelector("dialog.handout[open]");
    const text = handout?.querySelector(".journal-text");
    if (!text) return;
    if (handout.id !== showing) {
      [showing, page] = [handout.id, 0];
      wait();
    }
    const body = handout.querySelector(".handout-body");
    handout.classList.remove("paged");
    handout.classList.toggle("paged", body.scrollHeight > body.clientHeight + 1);
    const gap = parseFloat(getComputedStyle(text).columnGap) || 0;
    const stride = text.getBoundingClientRect().width + gap;
    const pages = Math.max(1, Math.ceil((text.scrollWidth + gap) / stride - 0.01));
    page = (page + pages) % pages;
    text.scrollLeft = page * stride;
    const turner = handout.querySelector("[data-turn]");
    turner.hidden = pages < 2;
    turner.textContent = `Page ${page + 1} of ${pages}`;
  }

  function wait() {
    clearTimeout(timer);
    timer = setTimeout(turn, PAGE_MS, 1);
  }

  function turn(by) {
    page += by;
    wait();
    lay();
  }

  document.addEventListener("click", ({ target }) => target.closest("[data-turn]") && turn(1));
  document.addEventListener("keydown", ({ key }) => key in KEYS && turn(KEYS[key]));
  document.addEventListener("live:updated", lay);
  document.addEventListener("load", lay, true); // Its styles and pictures come after it.
  addEventListener("resize", lay);
  lay();
})();
