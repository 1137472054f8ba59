
// Draws an evaluation's report.
const cards = content.tables.map((one) => h("section.card", null, h("h2", null, one.title), figureTable(one)));
const links = Object.entries(content.links ?? {}).map(([text, href]) => h("a", { href }, text));
const forPaper = content.paragraph && h("section.card", null, h("h2", null, "For a paper"), h("p", null, content.paragraph));
const plots = plotCards();
plots.append(...cards);

document.title = `${content.title} - COOPERA`;
fill(document.querySelector("main"),
  h("h1", null, content.title), h("p", null, content.about.join(" ")),
  links.length > 0 && h("p.row", { style: { columnGap: "1.2rem" } }, links),
  plots, forPaper);
