// Opens what the referee shows to the table. The server remembers a member's Close, and this tab anyone else's.
(() => {
  let closed = "";
  try {
    closed = sessionStorage.closedHandout;
  } catch {} // Storage is turned off.

  function open() {
    const handout = document.querySelector("dialog.handout");
    if (!handout || handout.open || handout.id === closed) return;
    handout.showModal();
    handout.querySelector(".handout-body").focus(); // Not Close, which someone who is typing would press.
  }

  function remember({ target }) {
    if (!target.matches(".handout")) return;
    closed = target.id;
    try {
      sessionStorage.closedHandout = closed;
    } catch {}
  }

  // Following a link closes it too, or it would cover the page that the link leads to.
  document.addEventListener("click", ({ target }) => {
    const handout = target.closest("[data-dismiss], a:not([target])")?.closest(".handout");
    if (!handout) return;
    remember({ target: handout });
    handout.close();
  });
  document.addEventListener("close", remember, true);
  document.addEventListener("live:updated", open);
  open();
})();
