// The few things that every part of the page does to it.

import { enliven } from "gridwalk:player";

export function element<Type extends HTMLElement = HTMLElement>(id: string): Type {
  return document.getElementById(id) as Type;
}

export function all<Type extends HTMLElement = HTMLElement>(
  selector: string,
  root: ParentNode = document,
): Type[] {
  return [...root.querySelectorAll<Type>(selector)];
}

/** `html` must come from the module, whose templates escape all that a user wrote. */
export function fill(holder: HTMLElement, html: string): void {
  holder.innerHTML = html;
  enliven(holder);
}

export function onClick(id: string, action: () => unknown): void {
  element(id).addEventListener("click", () => void action());
}

/** Shows a message until it is dismissed or replaced. */
export function notify(text: string): void {
  element("notice-text").textContent = text;
  element("notice").classList.toggle("shown", text !== "");
}

/** Takes a message away once it is no longer true, unless another has replaced it. */
export function withdraw(text: string): void {
  if (element("notice-text").textContent === text) notify("");
}
