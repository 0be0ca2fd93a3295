import { HEIGHT_MESSAGE } from "../ui/share/height-message";
import { VIEW_OPTIONS } from "../ui/view-options";

const figure = document.createElement("split-scope");

function readAddress(): void {
  // The hash wins, so that a host can change the theme without a reload.
  const parameters = new Map(
    [location.search, location.hash].flatMap((part) => [...new URLSearchParams(part.slice(1))]),
  );
  for (const name of ["code", ...VIEW_OPTIONS]) {
    const value = parameters.get(name);
    if (value === undefined) figure.removeAttribute(name);
    else figure.setAttribute(name, value);
  }
  const theme = parameters.get("theme");
  document.documentElement.style.colorScheme = theme === "light" || theme === "dark" ? theme : "light dark";
}

readAddress();
addEventListener("hashchange", readAddress);
figure.setAttribute("playground", "./");
figure.style.margin = "0";
document.body.style.margin = "0";
document.querySelector("main")?.append(figure);

new ResizeObserver(() => {
  const height = Math.ceil(figure.getBoundingClientRect().height);
  parent.postMessage({ type: HEIGHT_MESSAGE, height }, "*");
}).observe(figure);
