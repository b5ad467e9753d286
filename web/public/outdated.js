// Says so if the game did not start, or cannot be laid out. It runs after the game's own script,
// and is not part of it, as a browser that is too old may fail even to parse that.
{
  const app = document.getElementById("app");
  if (!app.firstChild || !CSS.supports("selector(:has(a))")) {
    app.style.display = "none";
    document.getElementById("outdated").hidden = false;
  }
}
