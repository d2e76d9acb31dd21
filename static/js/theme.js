// Loaded before the page paints, so that it never flashes the wrong theme.
(() => {
  const root = document.documentElement;
  const store = (work) => {
    try {
      return work();
    } catch {
      return null; // Storage can be turned off.
    }
  };
  root.dataset.bsTheme = store(() => localStorage.getItem("theme")) === "light" ? "light" : "dark";
  document.addEventListener("click", (event) => {
    if (!event.target.closest("[data-theme]")) return;
    root.dataset.bsTheme = root.dataset.bsTheme === "dark" ? "light" : "dark";
    store(() => localStorage.setItem("theme", root.dataset.bsTheme));
  });
})();
