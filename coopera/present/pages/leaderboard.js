
// Draws a leaderboard. A table's rows are those of `content.policies` from its `first` on.
const { policies, columns } = content;
const TONES = { ahead: "good", behind: "bad" };
const card = (title, ...children) => h("section.card", null, h("h2", null, title), children);

function glossary(terms, prefix) {
  return h("dl.terms", null, terms.map(({ name, about, details }, index) =>
    [h("dt", { id: prefix + index }, name), h("dd", null, about, details && h("div.soft", null, details))]));
}

// Link a name to its entry in a glossary, if it has one.
function explained(text, terms, prefix, index) {
  return index < 0 ? text : h("a", { href: `#${prefix}${index}`, title: terms[index].about }, text);
}

function column(title) {
  return explained(title, columns, "column-", columns.findIndex(({ name }) => name === title));
}

function leadCell({ leads }, rival) {
  const [figure, verdict] = leads[rival];
  return [breakable(figure), verdict && h(`span.tag.${TONES[verdict] ?? ""}`, null, verdict)];
}

// Number the rows with which a policy is tied, as in "1, 3-6".
function ties({ leads }) {
  const runs = [];
  leads.forEach(([, verdict], index) => {
    if (verdict !== "tied") return;
    if (runs.at(-1)?.at(-1) === index) runs.at(-1)[1] = index + 1;
    else runs.push([index + 1]);
  });
  return runs.length ? runs.map((run, index) => [index > 0 && ", ", h("span.run", null, run.join("\u2013"))]) : "none";
}

// With a `rival`, each row's lead over that policy and its ties stand beside its headline.
function tableCard({ title, rows: [header, ...rows], remark, first = 0, terms }, rival) {
  const titles = header.map(column);
  const lines = rows.map(([name, ...cells], index) =>
    [h("div.numbered", { "data-number": first + index + 1 }, explained(name, policies, "policy-", first + index)), ...cells]);
  if (rival !== undefined) {
    titles.splice(2, 0, [column("Lead"), ` over ${policies[rival].name}`], column("Tied rows"));
    lines.forEach((line, index) => line.splice(2, 0, leadCell(policies[first + index], rival), ties(policies[first + index])));
  }
  return card(title, remark && h("p.soft", null, remark), figureTable({ rows: [titles, ...lines] }), terms && glossary(terms, "cause-"));
}

const groups = h("div");
const canCompare = policies.length > 1;
const showLeadsOver = (rival) => fill(groups, content.tables.map((one) => tableCard(one, rival)));
showLeadsOver(canCompare ? 0 : undefined);

document.title = `${content.title} - COOPERA`;
fill(document.querySelector("main"),
  h("h1", null, content.title), content.about.map((text) => h("p", null, text)),
  canCompare && h("p", null, h("label.row", null, "Show each row's lead over",
    chooser("Lead over", policies.map(({ name }, index) => [index, name]), 0, showLeadsOver))),
  groups, plotCards(), content.breakdowns.map((one) => tableCard(one)),
  policies.length > 0 && [card("The policies", glossary(policies, "policy-")), card("The columns", glossary(columns, "column-"))],
  card("Get a row", content.steps.map(([text, command]) => [h("p", null, text), h("pre", null, command)])),
  h("p.soft", null, content.stamp));
