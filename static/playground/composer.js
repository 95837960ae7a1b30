/** The bar under a chat: the text field, the command menu and attachments. */

import { element, find, walkWithArrows } from "./dom.js";

/**
 * @typedef {object} Sender
 * @property {(text: string) => Promise<boolean>} say
 * @property {(files: File[], compress: string) => void} attach
 * @property {() => void} showMap
 */

export class Composer {
  /** @type {Record<string, string>} */
  commands = {};

  /**
   * @param {HTMLElement} root
   * @param {Sender} sender
   */
  constructor(root, sender) {
    this.sender = sender;
    this.field = find("[name=text]", HTMLInputElement, root);
    this.commandMenu = find(".commands", HTMLElement, root);
    this.commandButton = find("[name=commands]", HTMLButtonElement, root);
    this.attachMenu = find(".attachments", HTMLElement, root);
    this.attachButton = find("[name=attach]", HTMLButtonElement, root);

    find("form", HTMLFormElement, root).onsubmit = (event) => {
      event.preventDefault();
      this.#send(this.field.value);
    };
    this.field.oninput = () => {
      const typed = /^\/(\w*)$/.exec(this.field.value);
      if (typed) this.#offerCommands(typed[1].toLowerCase());
      else this.#open(null);
    };
    this.commandButton.onclick = () => {
      if (this.commandMenu.hidden) this.#offerCommands("");
      else this.#open(null);
      this.commandMenu.querySelector("button")?.focus();
    };
    walkWithArrows(this.commandMenu, this.field);
    walkWithArrows(this.attachMenu, this.attachButton);
    root.addEventListener("keydown", (event) => event.key === "Escape" && this.#dismiss());
    find(".history", HTMLElement, root).onpointerdown = () => this.#open(null);

    for (const button of root.querySelectorAll("button")) {
      const { say, opensMap } = button.dataset;
      if (say) button.onclick = () => sender.say(say);
      if (opensMap !== undefined) button.onclick = () => this.#showMap();
    }
    this.#takeFiles(root);
  }

  /** @param {HTMLElement} root */
  #takeFiles(root) {
    const picker = find("[name=files]", HTMLInputElement, root);
    let compress = "";
    this.attachButton.onclick = () => {
      this.#open(this.attachMenu.hidden ? this.attachMenu : null);
      this.attachMenu.querySelector("button")?.focus();
    };
    for (const button of this.attachMenu.querySelectorAll("[data-compress]")) {
      button.addEventListener("click", () => {
        compress = button.getAttribute("data-compress") ?? "";
        this.#open(null);
        picker.click();
      });
    }
    picker.onchange = () => {
      this.sender.attach([...(picker.files ?? [])], compress);
      picker.value = "";
    };
    root.ondragover = (event) => event.preventDefault();
    root.ondrop = (event) => {
      event.preventDefault();
      this.sender.attach([...(event.dataTransfer?.files ?? [])], "");
    };
  }

  /** @param {string} text */
  async #send(text) {
    if (!text.trim()) return;
    this.field.value = "";
    this.#open(null);
    if (!(await this.sender.say(text))) this.field.value ||= text;
  }

  /** @param {string} typed */
  #offerCommands(typed) {
    const items = Object.entries(this.commands)
      .filter(([name]) => name.startsWith(typed))
      .map(([name, description]) => {
        const onclick = () => {
          this.commandButton.focus();
          this.#send(`/${name}`);
        };
        const label = [element("b", {}, `/${name}`), " ", element("span", {}, description)];
        return element("li", {}, element("button", { onclick }, ...label));
      });
    this.commandMenu.replaceChildren(...items);
    this.#open(items.length ? this.commandMenu : null);
  }

  #showMap() {
    if (!this.attachMenu.hidden) this.attachButton.focus(); // where closing the map returns
    this.#open(null);
    this.sender.showMap();
  }

  #dismiss() {
    this.#open(null);
    this.field.focus();
  }

  /** @param {?HTMLElement} menu */
  #open(menu) {
    this.commandMenu.hidden = menu !== this.commandMenu;
    this.attachMenu.hidden = menu !== this.attachMenu;
    this.commandButton.ariaExpanded = String(!this.commandMenu.hidden);
    this.attachButton.ariaExpanded = String(!this.attachMenu.hidden);
  }
}
