// A plain script, which runs whatever type the server gives it. The page's modules do not.
addEventListener("error", ({ target }) => {
  const words = document.getElementById("loading-text");
  if (!(target instanceof HTMLScriptElement) || !words) return;
  words.textContent =
    "La page n'a pas pu démarrer. Rechargez-la ; si cela continue, le serveur doit envoyer les " +
    "fichiers .js en text/javascript. — The page could not start. Reload it; if this goes on, the " +
    "server must send .js files as text/javascript.";
}, true);
