// Light or dark, and the pace of motion. It runs before the first paint, so there is no flash.

const prefersDark = matchMedia("(prefers-color-scheme: dark)");
let chosen = "auto";

export function dress(theme, pace) {
  const { dataset } = document.documentElement;
  const isDark = theme === "dark" || (theme !== "light" && prefersDark.matches);
  const shown = isDark ? "dark" : "light";
  chosen = theme;
  // Setting an attribute to the value that it has would still restyle the whole page.
  if (dataset.theme !== shown) dataset.theme = shown;
  if (pace && dataset.pace !== pace) dataset.pace = pace;
}

export function dressAsSaved() {
  try {
    dress(JSON.parse(localStorage.getItem("thunderpig:preferences")).theme);
  } catch {
    dress("auto");
  }
  prefersDark.onchange = () => dress(chosen);
}
