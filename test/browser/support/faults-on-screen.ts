/**
 * Runs in the page. Lists each control or message that is covered, clipped, squeezed or out of view.
 * Messages and the buttons that lead on must show as they are; anything else may need scrolling to.
 */
export function faultsOnScreen() {
  const CONTROLS =
    "a, button:not(.stop), select, textarea, input, .gauge, .game-name, .result, .verdict, .caption p";
  const PRESSING =
    ".note, .note *, .problem, .passing, .dialog-foot *, .screen .actions *, .tool, .verdict, .end-screen h2";
  const layer = document.querySelector("dialog[open]") ?? document.querySelector(".screen") ?? document.body;
  const isShown = (element) =>
    element.checkVisibility() &&
    !element.closest(".unseen") &&
    (element.textContent || element.matches(CONTROLS));
  const elements = [...layer.querySelectorAll(`${CONTROLS}, ${PRESSING}`)].filter(isShown);
  const nameOf = (element) => element.ariaLabel ?? (element.textContent.slice(0, 40) || element.tagName);

  function textBoxes(element) {
    const range = document.createRange();
    range.selectNodeContents(element);
    return [...range.getClientRects()];
  }

  function faultOf(element) {
    if (!element.matches(PRESSING)) element.scrollIntoView({ block: "center", inline: "nearest" });
    // The table must need no scrolling of the page.
    if (layer.matches(".screen")) scrollTo(0, 0);
    const [box] = element.getClientRects();
    const { left, top, right, bottom, width, height } = box;
    if (left < -1 || right > innerWidth + 1) return "is out of view";
    if ((top < -1 || bottom > innerHeight + 1) && !element.matches("textarea, .tile-link"))
      return "is out of view";
    const inset = Math.min(6, height / 4);
    const points = element.matches("textarea, .tile-link")
      ? [[left + width / 2, top + height / 2]]
      : [
          [left + width / 2, top + inset],
          [left + width / 2, bottom - inset],
          [left + inset, top + height / 2],
          [right - inset, top + height / 2],
        ];
    const cover = points
      .map(([x, y]) => document.elementFromPoint(x, y))
      .find(
        (hit) =>
          !element.contains(hit) && !(element.matches("input") && hit?.closest("label")?.contains(element)),
      );
    if (cover !== undefined) return `is covered by ${cover?.className}`;
    if (element.matches("textarea, input, select")) return undefined;
    const parts = [element, ...element.querySelectorAll("span:not(.unseen)")];
    if (parts.some((part) => part.clientWidth > 0 && part.scrollWidth > part.clientWidth + 1))
      return "is clipped";
    const words = element.textContent.trim().split(/\s+/).length;
    const lines = new Set(textBoxes(element).map((line) => Math.round(line.top))).size;
    if (element.children.length === 0 && words > 2 && lines >= words) return "has a word to a line";
    if (element.matches(".finding, .screen .actions .button") && height < 44) return "is too small to tap";
    return undefined;
  }

  for (const animation of document.getAnimations()) animation.finish();
  const scrollers = [document.scrollingElement, layer, ...layer.querySelectorAll("*")].filter(
    (each) => each.scrollTop > 0,
  );
  const scrolls = scrollers.map((each) => each.scrollTop);
  const ordered = [
    ...elements.filter((each) => each.matches(PRESSING)),
    ...elements.filter((each) => !each.matches(PRESSING)),
  ];
  const faults = ordered.flatMap((element) => {
    const fault = faultOf(element);
    return fault ? `"${nameOf(element)}" ${fault}` : [];
  });
  for (const each of [document.scrollingElement, layer, ...layer.querySelectorAll("*")])
    each.scrollTo(0, scrolls[scrollers.indexOf(each)] ?? 0);
  if (document.documentElement.scrollWidth > innerWidth) faults.push("the page scrolls sideways");
  return faults;
}
