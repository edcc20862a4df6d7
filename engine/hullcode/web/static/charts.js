// Searching and choosing charts without leaving the page, so that the list keeps its place.
import { $, fieldsOf, inTurn, refresh } from "./live.js";

const finder = $("#finder");
let typing;

function find() {
  const fields = fieldsOf(finder);
  const { chart } = Object.fromEntries(new URLSearchParams(location.search));
  if (chart && document.activeElement.name !== "search") fields.set("chart", chart);
  history.replaceState(null, "", `?${fields}`);
  inTurn(refresh);
}

finder.addEventListener("submit", (event) => event.preventDefault());
finder.addEventListener("input", () => {
  clearTimeout(typing);
  typing = setTimeout(find, 150);
});

addEventListener("click", (event) => {
  const link = event.target.closest("#index a");
  if (!link || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  history.pushState(null, "", link.href);
  inTurn(refresh).then(() => $("#shown").scrollIntoView());
});

addEventListener("popstate", () => inTurn(refresh));
