import { $, fieldsOf } from "./live.js";
import { follow } from "./runs.js";

$("#comparing").addEventListener("submit", (event) => {
  event.preventDefault();
  follow("/compare", fieldsOf(event.target));
  $("#run").scrollIntoView({ block: "nearest" });
});

if ($("#run").dataset.watch) follow($("#run").dataset.watch);
