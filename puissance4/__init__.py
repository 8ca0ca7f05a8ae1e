"""Le Puissance 4 et les mathématiques, by Dubuis, Landra and Ferrie, staged on a CPC."""
