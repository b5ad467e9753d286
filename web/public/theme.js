// Applies the chosen theme before the first paint, in the game and in the guide.
try {
  const { theme } = JSON.parse(localStorage.getItem("surefoot.settings"));
  document.documentElement.dataset.theme = theme;
} catch {
  // No settings are stored, or storage is blocked: follow the system.
}
