/** Lists the page's chapters, which several apps write. */

const links = [...document.querySelectorAll(".chapters h2")].map((heading, index) => {
  const target = heading.closest("section[id]") ?? heading;
  target.id ||= `chapter-${index + 1}`;
  const link = document.createElement("a");
  link.href = `#${target.id}`;
  link.textContent = heading.textContent;
  return link;
});
document.getElementById("contents")?.append(...links);
