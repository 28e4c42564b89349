"""What would spoil a 1080p screen for somebody on a sofa."""

_FLAWS = """() => {
    const flaws = [], stage = document.querySelector(".stage"), page = document.documentElement;
    if (!stage) return ["no big screen"];
    if (page.scrollHeight > innerHeight || page.scrollWidth > innerWidth) flaws.push("it scrolls");
    const walker = document.createTreeWalker(stage, NodeFilter.SHOW_TEXT), range = new Range();
    while (walker.nextNode()) {
        const text = walker.currentNode, holder = text.parentElement;
        // A typed turn's older lines are meant to slide out of view.
        if (!text.data.trim() || !holder.checkVisibility() || holder.closest(".unseen, .exchange")) continue;
        if (parseFloat(getComputedStyle(holder).fontSize) < 31.9) flaws.push(`under 32 px: ${text.data}`);
        range.selectNode(text);
        const box = range.getBoundingClientRect(), slack = parseFloat(getComputedStyle(holder).fontSize) / 4;
        for (let frame = holder; frame; frame = frame.parentElement) {
            if (!frame.matches(".stage, .set, .fits, .winners, .scoreboard li, .panel")) continue;
            const room = frame.getBoundingClientRect();
            const down = Math.max(room.top - box.top, box.bottom - room.bottom);
            const out = Math.max(down, room.left - box.left, box.right - room.right);
            if (out > slack) flaws.push(`cut off by ${frame.className}: ${text.data}`);
        }
    }
    return flaws;
}"""


def flaws_on(page):
    page.evaluate("document.fonts.ready.then(() => new Promise(requestAnimationFrame))")
    return page.evaluate(_FLAWS)
