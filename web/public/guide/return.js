// A game that cannot store anything opens the guide in a new tab. Links to the game go back there.
addEventListener("click", (event) => {
  const link = event.target.closest("a");
  try {
    if (link.pathname !== opener.location.pathname) return;
  } catch {
    return; // It is no link, or this tab was not opened by the game.
  }
  event.preventDefault();
  opener.location.hash = link.hash;
  opener.focus();
  close();
});
