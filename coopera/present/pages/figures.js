
const content = JSON.parse(document.getElementById("content").textContent);

function table(header, rows, name = "table") {
  return h("div.scroll", null, h(name, null,
    h("thead", null, h("tr", null, header.map((cell) => h("th", null, cell)))),
    h("tbody", null, rows.map((row) => h("tr", null, row.map((cell) => h("td", null, cell)))))));
}

// Let a figure's interval go on a line of its own. A cell that is not such a figure is left as it is.
function breakable(cell) {
  const isFigure = typeof cell === "string" && /^[-+\d.]+ \[[-+\d., ]+\]/.test(cell);
  return isFigure ? cell.split(/ (?=\[)/).map((part) => [h("span", null, part), " "]) : cell;
}

function figureTable({ rows, remark }) {
  return [table(rows[0], rows.slice(1).map((row) => row.map(breakable)), "table.figures"), remark && h("p.soft", null, remark)];
}

function plotCards() {
  return h("div.columns", null, content.plots.map(({ name, title, image }) => h("section.card.plot", null,
    h("div.row", null, h("h2.grow", null, title),
      name && ["pdf", "png"].map((ending) => h("a", { href: `plots/${name}.${ending}` }, ending.toUpperCase()))),
    h("img", { src: image, alt: title }))));
}
