// Keeps the right part of a log in sight as it is updated.
window.Log = (() => {
  const followed = new WeakMap(); // Where each panel was last scrolled by this script, and not by its reader.
  const number = (line) => Number(line?.id.replace("line-", "") || 0);
  const newest = (log) => number([...(log.firstElementChild?.querySelectorAll(".line") || [])].at(-1));

  // New lines come in at a log's top. Someone who has scrolled into it stays on the line that they are reading.
  function holdPlace(log) {
    const scroller = log.closest(".scroll")?.scrollTop ? log.closest(".scroll") : document.scrollingElement;
    const edge = Math.max(0, scroller.getBoundingClientRect().top);
    const line = [...log.children].find((each) => each.getBoundingClientRect().bottom > edge);
    if (!line?.id || log.getBoundingClientRect().top >= edge) return () => {};
    const { id } = line;
    const { top } = line.getBoundingClientRect();
    return () => {
      const moved = (document.getElementById(id)?.getBoundingClientRect().top ?? top) - top;
      if (moved) scroller.scrollBy({ top: moved, behavior: "instant" });
    };
  }

  // An exchange reads downwards, so the outcome of a long one would lie below the panel's edge.
  function follow(panel) {
    const last = [...panel.querySelectorAll(".exchange:first-child .line")].at(-1);
    panel.scrollTop = 0;
    panel.scrollTop = last ? last.getBoundingClientRect().bottom - panel.getBoundingClientRect().bottom + 4 : 0;
    followed.set(panel, panel.scrollTop);
  }

  // Call it before an update, and what it returns afterwards.
  function watch(log) {
    const panel = log.closest(".scroll");
    const own = document.body.hasAttribute("data-busy"); // Whoever acts wants to see what came of it.
    const following = panel && (own || [0, followed.get(panel)].includes(panel.scrollTop));
    const restore = panel?.scrollTop && following ? () => {} : holdPlace(log);
    const since = newest(log);
    return () => {
      restore();
      if (following && log.isConnected && newest(log) !== since) follow(panel);
    };
  }

  document.querySelectorAll(".log-panel .scroll").forEach(follow);
  return { watch };
})();
