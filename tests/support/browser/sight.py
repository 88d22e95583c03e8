"""Whether things are on the screen without scrolling."""

# An element is out of sight if the window or a box that clips it cuts it, or if something else lies over its centre.
_OUT_OF_SIGHT = """elements => elements.filter(element => element.checkVisibility()).flatMap(element => {
    const box = element.getBoundingClientRect();
    const name = element.getAttribute("aria-label") || element.textContent || element.className;
    const cuts = ({left, top, right, bottom}) =>
        box.left < left - 1 || box.top < top - 1 || box.right > right + 1 || box.bottom > bottom + 1;
    if (cuts({left: 0, top: 0, right: innerWidth, bottom: innerHeight})) return [`${name}: off the screen`];
    for (let outer = element.parentElement; outer; outer = outer.parentElement) {
        const clips = getComputedStyle(outer).overflow !== "visible";
        if (clips && cuts(outer.getBoundingClientRect())) return [`${name}: cut by .${outer.className}`];
    }
    const top = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
    return element.contains(top) || top.contains(element) ? [] : [`${name}: under .${top.className}`];
})"""


def out_of_sight(locator):
    """Those of a locator's visible elements that are not wholly in sight, each with the reason."""
    return locator.evaluate_all(_OUT_OF_SIGHT)


def resize(page, size):
    """Returns once the page has laid itself out again, with the boxes that it measures."""
    page.set_viewport_size({"width": size[0], "height": size[1]})
    page.evaluate(
        """async () => {
            await document.fonts.ready;
            for (let frame = 0; frame < 4; frame++) await new Promise(requestAnimationFrame);
        }"""
    )
