import { $ } from "./live.js";

const paper = $("iframe").contentWindow;

$("#print").addEventListener("click", () => paper.print());
addEventListener("campaignchange", () => paper.location.reload());
