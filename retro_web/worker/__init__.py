"""The Python of the page's worker: the browser as a host. It runs under Pyodide."""
