"""The editor beside the screen. The window paints it; the page lends its own for the typing."""
