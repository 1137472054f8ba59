"use strict";

const FETCH_PIXELS_PER_SECOND = 170;
let floorPlan;

// Draw the floor plan with the player, the numbered items, lines to where they go, and Fetch driving along its route.
function homeMap({ size: [width, height], you, items = [], lines = [], route = [] }, label) {
  const radius = Math.max(width, height) / 42;
  const mark = (kind, [x, y], text, motion) => h(`g.${kind}`, { transform: `translate(${x} ${y})` },
    h("circle", { r: radius * (0.8 + text.length / 5) }), h("text", { "font-size": radius * (text.length > 1 ? 1 : 1.3) }, text), motion);
  const length = route.slice(1).reduce((sum, [x, y], index) => sum + Math.hypot(x - route[index][0], y - route[index][1]), 0);
  const driving = route.length > 0 && !matchMedia("(prefers-reduced-motion)").matches
    && h("animateMotion", { path: `M${route.join(" L")}`, dur: `${length / FETCH_PIXELS_PER_SECOND}s`, repeatCount: "indefinite" });
  floorPlan ??= h("image", { href: "map", width, height }); // reused, so that it does not flicker at every pick
  return h("svg.map", { viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": label },
    floorPlan,
    [...lines, route].map((points) => points.length > 0 && h("polyline", { points: points.join(" ") })),
    you && mark("you", you, "You"),
    items.map((point, index) => mark("item", point, String(index + 1))),
    route.length > 0 && mark("fetch", driving ? [0, 0] : route.at(-1), "Fetch", driving));
}
