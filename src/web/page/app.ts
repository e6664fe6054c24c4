// The page of `upsolve ui`: its header, and a screen for each address.
import { followTheme, listenToReader } from "../../render/page.js";
import { button, h } from "./dom";
import { showHistory } from "./history";
import { showHome } from "./home";
import { language, say, switchLanguage } from "./language";
import { address, type Screen } from "./links";
import { followNews } from "./news";
import { failure, notices } from "./notices";
import { showProblemForm } from "./problem_form";
import { showWorkspace } from "./workspace";

const root = document.documentElement;
const links = [
  h("a", { href: "#", title: "Ctrl+K" }, say("Problems", "문제")),
  h("a", { href: "#new" }, say("New problem", "새 문제")),
  h("a", { href: "#history" }, say("History", "기록")),
];
let main = h("main");
let visit = new AbortController();

function switchTheme(): void {
  localStorage.setItem("theme", root.classList.toggle("dark") ? "dark" : "light");
}

function header(): HTMLElement {
  const theme = button("◐", switchTheme, "quiet");
  theme.id = "switch-theme";
  theme.title = theme.ariaLabel = say("Light or dark", "밝게 또는 어둡게");
  const other = Object.assign(button(say("한국어", "English"), switchLanguage, "quiet"), { id: "switch-language" });
  const brand = h("span", { className: "brand" }, h("img", { src: "icon.svg", alt: "" }), h("span", {}, "upsolve"));
  return h("header", {}, brand, h("nav", {}, ...links), other, theme);
}

function screenAt(hash: string): Screen {
  const { problem, edit } = address();
  if (problem) return (place, signal) => showWorkspace(problem, place, signal);
  if (edit || hash === "#new") return (place) => showProblemForm(place, edit);
  return hash === "#history" ? showHistory : showHome;
}

async function showScreen(): Promise<void> {
  visit.abort();
  visit = new AbortController();
  for (const link of links) link.ariaCurrent = link.hash === location.hash ? "page" : null;
  const place = h("main");
  main.replaceWith(place);
  main = place;
  document.title = "upsolve";
  try {
    await screenAt(location.hash)(place, visit.signal);
  } catch (error) {
    place.replaceChildren(h("div", { className: "sheet" }, failure(error)));
  }
}

root.lang = language;
const theme = localStorage.getItem("theme");
if (theme) root.classList.toggle("dark", theme === "dark");
else followTheme();
document.body.prepend(header(), main, notices);
listenToReader();
addEventListener("hashchange", () => void showScreen());
addEventListener("keydown", (event) => {
  if (event.code !== "KeyK" || !(event.ctrlKey || event.metaKey) || event.shiftKey) return;
  event.preventDefault();
  location.hash = "";
  document.getElementById("words")?.focus();
});
void showScreen();
void followNews();
