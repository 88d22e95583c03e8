// Polled once a frame with the same `state`. It gives null until the page has been still for three frames.
(state) => {
  const SLACK = 1.5;
  const { root, least } = state;
  const moving = (a) => a.playState === "running" && a.effect.getComputedTiming().endTime < 5000;
  const busy = document.fonts.status === "loading" || document.getAnimations().some(moving);
  state.stillFrames = busy ? 0 : state.stillFrames + 1;
  if (state.stillFrames < 3) return null;

  const common = (a, b) => [
    Math.min(a.right, b.right) - Math.max(a.left, b.left),
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top),
  ];
  const onAnotherPage = (element, box) => {
    const page = element.closest(".paged")?.getBoundingClientRect();
    // A page with no width shows nothing, which counts as clipping.
    return page?.width > SLACK && common(page, box)[0] <= SLACK;
  };
  const shown = (element) =>
    element.checkVisibility({ opacityProperty: true, visibilityProperty: true }) &&
    !element.closest(".visually-hidden") &&
    !onAnotherPage(element, element.getBoundingClientRect());
  const hasGround = (element) => {
    if (!root.contains(element)) return false;
    const [, , , alpha = 1] = getComputedStyle(element).backgroundColor.match(/[\d.]+/g);
    return alpha >= 0.8 || element.matches(".title-card") || hasGround(element.parentElement);
  };
  const faults = new Set();
  const items = [];

  for (const element of [...root.querySelectorAll("svg.die")].filter(shown)) {
    const box = element.getBoundingClientRect();
    const name = `die "${element.getAttribute("aria-label")}"`;
    if (box.width < least.die - 0.1) faults.add(`${name} is ${box.width.toFixed(1)} px`);
    items.push({ name, element, box });
  }

  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode;
    const element = node.parentElement;
    // A die's number and a portrait's initial are parts of pictures.
    if (!node.data.trim() || element.closest("svg, .avatar") || !shown(element)) continue;
    const name = `"${node.data.trim().slice(0, 40)}"`;
    let size = Number.parseFloat(getComputedStyle(element).fontSize);
    for (let at = element; at; at = at.parentElement) {
      const { a, b } = new DOMMatrix(getComputedStyle(at).transform);
      size *= Math.hypot(a, b);
    }
    if (size < least.text - 0.1) faults.add(`${name} is ${size.toFixed(1)} px`);
    if (!hasGround(element)) faults.add(`${name} lies on the bare picture`);
    const range = document.createRange();
    range.selectNodeContents(node);
    for (const line of range.getClientRects()) {
      // A line's rectangle is taller than its letters.
      const spare = Math.max(0, line.height - size * 0.9) / 2;
      const box = new DOMRect(line.x, line.y + spare, line.width, line.height - 2 * spare);
      if (box.width > 0 && !onAnotherPage(element, box)) items.push({ name, element, node, box });
    }
  }

  for (const [index, { name, element, node, box }] of items.entries()) {
    const frames = [new DOMRect(0, 0, innerWidth, innerHeight), root.getBoundingClientRect()];
    for (let at = node ? element : element.parentElement; root.contains(at); at = at.parentElement) {
      // Text that spills out of its panel is left on the bare picture.
      if (getComputedStyle(at).overflow !== "visible" || at.matches(".glass")) frames.push(at.getBoundingClientRect());
    }
    const cuts = ([width, height]) => width < box.width - SLACK || height < box.height - SLACK;
    if (frames.some((each) => cuts(common(each, box)))) faults.add(`${name} is clipped`);
    for (const other of items.slice(0, index)) {
      const sameText = node && node === other.node;
      if (!sameText && Math.min(...common(box, other.box)) > SLACK) faults.add(`${name} overlaps ${other.name}`);
    }
    for (const panel of root.querySelectorAll(".glass, .avatar")) {
      const unrelated = !panel.contains(element) && !element.closest(".glass, .token")?.contains(panel);
      const over = unrelated && shown(panel) && Math.min(...common(box, panel.getBoundingClientRect())) > SLACK;
      if (over) faults.add(`${name} overlaps a "${panel.className}"`);
    }
  }
  if (items.length === 0) faults.add("nothing is shown");
  return [...faults];
};
