// The page's own words, in French and in English. All the others come in the Scene.

const TEXTS = {
  lessons: ["Leçons", "Lessons"],
  open: ["Ouvrir", "Open"],
  share: ["Partager", "Share"],
  more: ["Outils", "Tools"],
  retry: ["Réessayer", "Try again"],
  close: ["Fermer", "Close"],
  run: ["Lancer", "Run"],
  stop: ["Arrêter", "Stop"],
  download: ["Télécharger", "Download"],
  search: ["Chercher", "Search"],
  undo: ["Annuler", "Undo"],
  calls: ["Les appels", "The calls"],
  mine: ["Mes programmes", "My listings"],
  examples: ["Exemples", "Examples"],
  fresh: ["Nouveau programme", "New listing"],
  name: ["Nom du programme", "The listing's name"],
  source: [
    "Votre programme. Pour sortir de l'éditeur : Échap, puis Tab.",
    "Your listing. To leave the editor: Esc, then Tab.",
  ],
  pressRun: ["Écrivez un programme, puis lancez-le.", "Write a listing, then run it."],
  running: ["Le programme tourne…", "The listing is running…"],
  answer: ["Votre réponse", "Your answer"],
  changedExample: ["Vous avez modifié cet exemple.", "You have changed this example."],
  openMine: ["Ouvrir ma version", "Open my version"],
  offlineCopying: ["Copie hors ligne en cours…", "Making the offline copy…"],
  offlineReady: ["✓ Prêt pour jouer hors ligne", "✓ Ready to play offline"],
  offlineFailed: [
    "La copie hors ligne est incomplète. Elle reprendra toute seule.",
    "The offline copy is not whole yet. It will go on by itself.",
  ],
  offlineImpossible: [
    "Pas de copie hors ligne : il y faut https, hors navigation privée.",
    "No offline copy: that needs https, and no private browsing.",
  ],
  stopped: ["Le programme est arrêté.", "The listing has stopped."],
  screen: ["L'écran de la machine", "The machine's screen"],
  wholeScreen: ["Voir tout l'écran", "Show the whole screen"],
  closeUp: ["Agrandir le plateau", "Enlarge the board"],
  typeHere: ["Touchez ici pour écrire", "Touch here to type"],
  loading: ["Chargement de Python…", "Loading Python…"],
  starting: ["Démarrage…", "Starting…"],
  working: ["Calcul en cours…", "Working…"],
  link: ["Le lien vers cet écran :", "The link to this screen:"],
  copied: ["Le lien est copié :", "The link is copied:"],
  noPythonInLinks: [
    "Un lien ne porte jamais de Python. Téléchargez le programme, et envoyez le fichier.",
    "A link never carries Python. Download the listing, and send the file.",
  ],
  noExample: ["Il n'y a pas d'exemple de ce nom.", "There is no example of that name."],
  tooLarge: [
    "Ce fichier est trop gros : la page ouvre 32 Mo au plus, et 1 Mo de Python.",
    "That file is too large: the page opens 32 MB at most, and 1 MB of Python.",
  ],
  unreadable: ["Ce fichier n'a pas pu être lu.", "That file could not be read."],
  noStorage: [
    "Le stockage du navigateur est plein ou interdit : fermer la page ferait tout perdre. " +
      "Téléchargez votre travail (Outils, sauvegarde rapide).",
    "The browser's storage is full or forbidden: closing the page would lose your work. " +
      "Download it (Tools, quick save).",
  ],
  undownloaded: [
    "Le téléchargement a échoué. Vérifiez le réseau, puis réessayez.",
    "The download failed. Check the network, then try again.",
  ],
  crashed: [
    "Le programme s'est arrêté sur une erreur. Votre partie est gardée.",
    "The program stopped on an error. Your game is kept.",
  ],
  insecure: [
    "Sur une adresse en http, ce navigateur ne peut pas faire tourner les jeux. " +
      "Ouvrez le site en https, ou prenez un Chrome, un Edge ou un Firefox récent.",
    "At an http address, this browser cannot run the games. " +
      "Open the site by https, or use a recent Chrome, Edge or Firefox.",
  ],
  unable: [
    "Ce navigateur ne peut pas faire tourner les jeux ici : il n'a ni JSPI ni mémoire partagée. " +
      "Quittez la navigation privée, ou prenez un Chrome, un Edge, un Firefox ou un Safari récent.",
    "This browser cannot run the games here: it has neither JSPI nor shared memory. " +
      "Leave private browsing, or use a recent Chrome, Edge, Firefox or Safari.",
  ],
};

const PAGES = { lessons: ["lessons/fr/index", "lessons/index"], calls: ["fr/your-listing", "your-listing"] };

/** @typedef {keyof typeof TEXTS} TextName */

/** @param {TextName} name */
export function text(name) {
  return TEXTS[name][document.documentElement.lang === "fr" ? 0 : 1];
}

export function browserLanguage() {
  return navigator.languages.map((tag) => tag.split("-")[0]).find(isLanguage) ?? "en";
}

/** @param {unknown} name */
export function isLanguage(name) {
  return name === "fr" || name === "en";
}

/** @param {string} language */
export function speak(language) {
  document.documentElement.lang = language;
  for (const element of document.querySelectorAll("[data-text]")) {
    element.textContent = text(/** @type {TextName} */ (element.getAttribute("data-text")));
  }
  /** @type {Record<string, TextName>} */
  const labels = {
    screen: "screen", composer: "screen", typing: "typeHere", listings: "mine",
    "listing-name": "name", "alert-link": "link", tools: "more",
  };
  for (const [id, name] of Object.entries(labels)) {
    document.getElementById(id)?.setAttribute("aria-label", text(name));
  }
  for (const [name, page] of Object.entries(PAGES)) {
    const address = `manual/${page[language === "fr" ? 0 : 1]}.html`;
    document.querySelector(`a[data-text="${name}"]`)?.setAttribute("href", address);
  }
  document.getElementById("typing")?.setAttribute("placeholder", text("typeHere"));
}
