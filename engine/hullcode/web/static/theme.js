// Runs before the page is drawn, so that it never flashes in the wrong colours.
document.documentElement.style.colorScheme = localStorage.theme ?? "";

addEventListener("click", (event) => {
  if (event.target.id !== "theme") return;
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const next = (localStorage.theme ?? system) === "dark" ? "light" : "dark";
  if (next === system) localStorage.removeItem("theme");
  else localStorage.theme = next;
  document.documentElement.style.colorScheme = localStorage.theme ?? "";
});
