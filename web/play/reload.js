// If a script or a style sheet is lost on its way, the page loads again, once. This is no module,
// so that it runs before them, and without them.

addEventListener(
  "error",
  ({ target }) => {
    if (!(target instanceof HTMLScriptElement || (target instanceof HTMLLinkElement && target.rel === "stylesheet")))
      return;
    const [navigation] = performance.getEntriesByType("navigation");
    if (navigation instanceof PerformanceNavigationTiming && navigation.type !== "reload") return location.reload();
    addEventListener("load", () =>
      document
        .getElementById("notice")
        ?.replaceChildren("A part of the game could not be loaded. Check your connection, and reload."),
    );
  },
  { capture: true },
);
