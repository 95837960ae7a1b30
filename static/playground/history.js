/** A chat's list of messages. Only those that changed are drawn again. */

import { find } from "./dom.js";
import { isNote, messageItem } from "./message.js";

const NEAR_THE_END_PX = 60;

export class History {
  /** @type {Map<number, {signature: string, item: HTMLElement}>} */
  #shown = new Map();
  #whose = "";
  #following = true;

  /**
   * @param {HTMLElement} root
   * @param {import("./message.js").Hands} hands
   * @param {() => void} showEarlier
   */
  constructor(root, hands, showEarlier) {
    this.hands = hands;
    this.scroller = find(".history", HTMLElement, root);
    this.list = find(".messages", HTMLElement, root);
    this.earlier = find(".earlier", HTMLButtonElement, root);
    this.newest = find(".newest", HTMLButtonElement, root);
    this.earlier.onclick = showEarlier;
    this.newest.onclick = () => this.follow();

    let lastTop = 0;
    this.scroller.onscroll = () => {
      const { scrollHeight, scrollTop, clientHeight } = this.scroller;
      // The end also moves away when a message arrives; only scrolling up stops the following.
      if (scrollHeight - scrollTop - clientHeight < NEAR_THE_END_PX) this.#following = true;
      else if (scrollTop < lastTop) this.#following = false;
      lastTop = scrollTop;
      this.newest.hidden = this.#following;
    };
    const resizes = new ResizeObserver(() => this.#following && this.follow());
    resizes.observe(this.list);
    resizes.observe(this.scroller);
  }

  /** Go to the newest message, and stay with it. */
  follow() {
    this.#following = true;
    this.scroller.scrollTop = this.scroller.scrollHeight;
  }

  /**
   * @param {import("./types.js").Chat} chat
   * @param {string} viewer
   */
  show({ id, messages, hasEarlier }, viewer) {
    const whose = `${id} ${viewer}`;
    const isAnotherChat = whose !== this.#whose;
    this.#whose = whose;
    const ids = new Set(isAnotherChat ? [] : messages.map((message) => message.id));
    for (const [key, { item }] of this.#shown) {
      if (ids.has(key)) continue;
      item.remove();
      this.#shown.delete(key);
    }

    messages.forEach((message, index) => {
      const before = messages[index - 1];
      const place = {
        own: message.sender === viewer,
        continues: before?.sender === message.sender && !isNote(before),
      };
      const signature = JSON.stringify([message, place]);
      const old = this.#shown.get(message.id);
      if (old?.signature === signature) return;
      const item = messageItem(message, place, this.hands);
      item.classList.toggle("arriving", !old && !isAnotherChat);
      if (old) replaceKeepingFocus(old.item, item);
      else this.list.insertBefore(item, this.list.children[index] ?? null);
      this.#shown.set(message.id, { signature, item });
    });
    this.earlier.hidden = !hasEarlier;
    if (isAnotherChat || this.#following) this.follow();
  }
}

/**
 * @param {HTMLElement} old
 * @param {HTMLElement} item
 */
function replaceKeepingFocus(old, item) {
  const at = [...old.querySelectorAll("button")].findIndex((key) => key === document.activeElement);
  old.replaceWith(item);
  item.querySelectorAll("button")[at]?.focus({ preventScroll: true });
}
